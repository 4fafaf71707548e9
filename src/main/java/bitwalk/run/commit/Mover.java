package bitwalk.run.commit;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Renames many files, each to a name that only it may have. Doing the same again, after a kill or beside another attempt, is harmless. */
@FunctionalInterface
public interface Mover {
    record Move(Location from, Location to) {}

    void move(List<Move> moves) throws IOException;

    /** Brings the files below each of these folders to the same places below {@code to}. */
    default void merge(Storage storage, List<Location> folders, Location to) throws IOException {
        for (Location folder : folders) {
            move(ofFolder(storage, folder, to));
        }
    }

    /** One file after another, in this thread. */
    static Mover on(Storage storage) {
        return moves -> {
            Set<Location> folders = new HashSet<>();
            for (Move move : moves) {
                if (folders.add(move.to.parent())) {
                    storage.makeFolders(move.to.parent());
                }
                try {
                    storage.move(move.from, move.to);
                } catch (IOException e) {
                    if (!storage.exists(move.to)) {
                        throw e;
                    }
                }
            }
        };
    }

    /** Has tasks do the listing and renaming, each of which takes a request off the local disk. */
    static Mover over(Cluster cluster) {
        return new Mover() {
            private static final int MOST_PER_TASK = 1000;

            @Override
            public void move(List<Move> moves) throws IOException {
                cluster.run("moving", cluster.deal(moves, MOST_PER_TASK), (some, worker) -> {
                    on(worker.storage()).move(some);
                    return some.size();
                });
            }

            @Override
            public void merge(Storage storage, List<Location> folders, Location to) throws IOException {
                cluster.run("moving", cluster.deal(folders, MOST_PER_TASK), (some, worker) -> {
                    on(worker.storage()).merge(worker.storage(), some, to);
                    return some.size();
                });
            }
        };
    }

    /** What brings the files below one folder to the same places below another. */
    static List<Move> ofFolder(Storage storage, Location from, Location to) throws IOException {
        return storage.filesAt(from).stream()
                .map(file -> new Move(file, to.child(file.below(from))))
                .toList();
    }
}
