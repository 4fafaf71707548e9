package bitwalk.manifest;

import bitwalk.solve.Verdict;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a stress test found of one solution.
 *
 * @param expected the name of its Kattis folder; null if it lay in none
 * @param excused the verdicts that are no finding for it
 * @param stopped whether it left files untried, at {@code --max-failures}
 * @param groups see {@link bitwalk.run.summary.Score#groups}
 * @param slowestNs see {@link bitwalk.run.summary.Score#nanosOf}
 * @param peakBytes 0 if memory was not measured
 */
public record Standing(
        String name,
        @Nullable String expected,
        List<Verdict> excused,
        Outcome outcome,
        boolean stopped,
        Map<String, Map<Verdict, Long>> groups,
        long slowestNs,
        @Nullable String slowestSource,
        long peakBytes) {
    public enum Outcome {
        /** It passed every test, as it should. */
        PASSED,
        /** It failed, in the way that its folder names. */
        CAUGHT,
        /** It should have failed, and passed every test. */
        SURVIVED,
        /** It failed, and should have passed or have failed in another way. */
        FAILED;

        public boolean isAsExpected() {
            return this == PASSED || this == CAUGHT;
        }
    }

    /** How many cases got each verdict. */
    public static SortedMap<Verdict, Long> verdictsIn(Map<String, Map<Verdict, Long>> groups) {
        SortedMap<Verdict, Long> all = new TreeMap<>();
        groups.values().forEach(counts -> counts.forEach((verdict, count) -> all.merge(verdict, count, Long::sum)));
        return all;
    }

    /** False for a solution that doesn't build. */
    public boolean ran() {
        return !verdicts().containsKey(Verdict.CE);
    }

    public SortedMap<Verdict, Long> verdicts() {
        return verdictsIn(groups);
    }
}
