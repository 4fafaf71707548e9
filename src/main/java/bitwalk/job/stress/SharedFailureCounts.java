package bitwalk.job.stress;

import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the tasks of one round of a stress test post their failures, so that those which start later know when there are
 * enough. A post is an empty file whose name ends in its solution and its count, so one listing reads them all.
 *
 * <p>It is only a hint, since an attempt may post and then be lost. The driver counts from the tasks' results.
 */
record SharedFailureCounts(Location folder) implements Serializable {
    void post(Worker worker, Map<Integer, Long> failures) throws IOException {
        for (Map.Entry<Integer, Long> count : failures.entrySet()) {
            worker.storage()
                    .writeText(
                            folder.child(worker.folder(folder).name() + "-" + count.getKey() + "-" + count.getValue()),
                            "");
        }
    }

    /** Whether some solution has had the failures that are {@code wanted} of it. */
    boolean hasEnough(Storage storage, Map<Integer, Long> wanted) throws IOException {
        Map<Integer, Long> totals = new HashMap<>();
        for (Stat post : storage.exists(folder) ? storage.on(folder).listUnsorted(folder) : List.<Stat>of()) {
            String[] words = post.name().split("-", -1);
            totals.merge(Integer.valueOf(words[words.length - 2]), Long.valueOf(words[words.length - 1]), Long::sum);
        }
        return wanted.entrySet().stream()
                .anyMatch(count -> totals.getOrDefault(count.getKey(), 0L) >= count.getValue());
    }
}
