package bitwalk.job.update;

import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Backups;
import bitwalk.storage.ChangedException;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Carries out an {@link UpdatePlanner.Plan}: it backs up the old answer files, and then writes the right ones. */
final class AnswerFileUpdater {
    private final Storage storage;
    private final List<Location> leftovers;
    private final List<UpdatePlanner.Update> updates;
    private int done;

    /** {@code leftovers} are the half-written files of a killed update. */
    AnswerFileUpdater(Storage storage, List<Location> leftovers, List<UpdatePlanner.Update> updates) {
        this.storage = storage;
        this.leftovers = leftovers;
        this.updates = updates;
    }

    /** The files to be written, in order. */
    List<AnswerTarget> targets() {
        return updates.stream().map(UpdatePlanner.Update::target).toList();
    }

    /** How many of them have been written. */
    int done() {
        return done;
    }

    /** Copies the files that will be replaced into the draft of the run. A link to nothing has nothing to keep. */
    void backUp(Location draft) throws IOException {
        for (AnswerTarget target : targets()) {
            if (target.old() != null && storage.exists(storage.real(target.location()))) {
                Backups.keep(
                        storage,
                        target.location(),
                        draft.child(RunFiles.REPLACED).child(target.name()));
                target.old().checkUnchanged(storage);
            }
        }
    }

    /** Clears the leftovers, and replaces each file in one step. The run, with the backups, must be in place. */
    void update(Location run) throws IOException {
        try {
            for (Location leftover : leftovers) {
                storage.delete(leftover);
            }
            for (UpdatePlanner.Update update : updates) {
                write(update.target(), update.answers(), update.input());
                done++;
            }
        } catch (IOException e) {
            throw new IOException(
                    "the run " + run.shown() + " is whole, but not every answer file was updated: " + Reason.of(e));
        }
    }

    private void write(AnswerTarget target, Storage.Content answers, Stat input) throws IOException {
        // What a link shows may just have been updated, and replacing a link loses nothing.
        if (target.old() != null && !target.old().file().link()) {
            target.old().checkUnchanged(storage);
        } else if (target.old() == null && storage.exists(target.location())) {
            throw new ChangedException(target.location().shown());
        }
        storage.writeAtomically(
                target.location(),
                file -> {
                    try (OutputStream out =
                            FileNames.hasExtension(target.location().name(), ".gz")
                                    ? new GZIPOutputStream(file)
                                    : file) {
                        answers.writeTo(out);
                    }
                },
                target.old() == null
                        ? List.of(input)
                        : List.of(input, target.old().file()));
    }
}
