package bitwalk.job.engine;

import bitwalk.source.Split;
import java.util.List;

/**
 * The splits that one task runs.
 *
 * @param number that of the part file that it writes
 */
public record Task(int number, List<Split> splits) {
    long effort() {
        return splits.stream().mapToLong(Split::effort).sum();
    }
}
