package bitwalk.job.engine;

import bitwalk.run.commit.RunFolder;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.StashedAnswers;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.List;

/** Joins the pieces of each file that several tasks have made, and puts it into the draft of the run. */
final class Joiner {
    private record Whole(String name, List<Location> pieces) {}

    private Joiner() {}

    /** Returns the names of the files that it has made. */
    static List<String> join(Workers workers, RunFolder folder, List<Part> parts) throws IOException {
        List<Whole> files =
                StashedAnswers.byTarget(parts.stream().flatMap(part -> part.stashed().stream())).entrySet().stream()
                        .map(file -> new Whole(file.getKey(), StashedAnswers.files(file.getValue())))
                        .toList();
        Location draft = folder.draft();
        if (draft.isLocal()) {
            for (Whole file : files) {
                // An interrupted driver may have left a part of it.
                workers.storage().delete(draft.child(file.name));
                workers.storage().concatenate(file.pieces, draft.child(file.name));
            }
        } else {
            Location scratch = folder.scratch();
            folder.adopt(workers.run(
                    "joining", workers.deal(files, 1000), (some, worker) -> join(some, worker, scratch, draft)));
        }
        return files.stream().map(Whole::name).toList();
    }

    /** Returns the folder with what is left to adopt. */
    private static Location join(List<Whole> files, Worker worker, Location scratch, Location draft)
            throws IOException {
        Storage storage = worker.storage();
        Location own = new AttemptFolder(worker.folder(scratch)).run();
        for (Whole file : files) {
            storage.putIfAbsent(
                    (storage.putsAtomically(draft) ? draft : own).child(file.name),
                    out -> storage.copy(file.pieces, out));
        }
        return own;
    }
}
