package bitwalk.run.commit;

import bitwalk.manifest.Checksums;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.storage.Location;
import bitwalk.work.State;
import bitwalk.work.States;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;

/**
 * The files that tasks have written for the run.
 *
 * @param folders one for each part. Its files wait there for the driver, unless the task has put them in place itself
 * @param checksums of each file, by its path in the run
 */
public record PartFiles(List<Location> folders, Map<String, String> checksums) implements State<PartFiles> {
    public PartFiles() {
        this(new ArrayList<>(), new HashMap<>());
    }

    /** Runs an attempt, and takes the checksums of its files while they are at hand. One that writes none makes no part. */
    static States of(TaskAttempt attempt, IOConsumer<TaskAttempt> work) throws IOException {
        try (attempt) {
            work.accept(attempt);
        }
        List<Location> files = attempt.storage().filesAt(attempt.files());
        if (!files.isEmpty()) {
            Map<String, String> checksums = Checksums.of(attempt.storage(), attempt.files(), files);
            attempt.states().add(new PartFiles(new ArrayList<>(List.of(attempt.files())), checksums));
        }
        return attempt.states();
    }

    @Override
    public void merge(PartFiles later) {
        folders.addAll(later.folders);
        checksums.putAll(later.checksums);
    }
}
