package bitwalk.job.engine;

import bitwalk.run.commit.Mover;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.List;

/** Has tasks do the listing and renaming, each of which takes a request off the local disk. */
record SpreadMover(Workers workers) implements Mover {
    private static final int MOST_PER_TASK = 1000;

    @Override
    public void move(List<Move> moves) throws IOException {
        if (!moves.isEmpty()) {
            workers.run("moving", workers.deal(moves, MOST_PER_TASK), (some, worker) -> {
                Mover.on(worker.storage()).move(some);
                return some.size();
            });
        }
    }

    @Override
    public void merge(Storage storage, List<Location> folders, Location to) throws IOException {
        workers.run("moving", workers.deal(folders, MOST_PER_TASK), (some, worker) -> {
            Mover.on(worker.storage()).merge(worker.storage(), some, to);
            return some.size();
        });
    }
}
