package bitwalk.source.files;

import bitwalk.input.Bookmark;
import bitwalk.problem.Format;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive cases that one reader has skimmed. If it began at a guess, only the differences between its bookmarks' indexes
 * and lines mean anything.
 *
 * @param end where the reader stopped; null if nothing more can be read
 */
record Stretch(
        List<Splitter.Range<Bookmark>> ranges, @Nullable Bookmark end) {
    /** Skims from where the reader stands, up to the first bookmark at which it is told to stop. It need not ask before the offset {@code unasked}. */
    static Stretch skim(SplitReader reader, Splitter<Bookmark> splitter, Predicate<Bookmark> stop, long unasked)
            throws IOException {
        while (true) {
            reader.worker().stopIfCancelled();
            Bookmark next = reader.cases().bookmark();
            if (next != null && stop.test(next)) {
                return new Stretch(splitter.ranges(), next);
            }
            Format.Run run = next == null || unasked == 0
                    ? Format.Run.NONE
                    : reader.cases().skimRun(unasked);
            long effort = run.cases() > 0 ? run.effort() : reader.cases().skim();
            if (effort < 0) {
                return new Stretch(splitter.ranges(), null);
            }
            splitter.add(next, Math.max(1, run.cases()), effort);
        }
    }
}
