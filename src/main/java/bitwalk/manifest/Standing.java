package bitwalk.manifest;

import static java.util.Objects.requireNonNullElse;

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
 * @param groups how many cases got each verdict, by their profile or else their folder. The top folder is {@code "."}
 * @param slowestNsByGroup null in the runs of earlier releases
 * @param slowestNs the processor time of its slowest file
 * @param peakBytes 0 if memory was not measured
 */
public record Standing(
        String name,
        @Nullable String expected,
        List<Verdict> excused,
        Outcome outcome,
        boolean stopped,
        Map<String, Map<Verdict, Long>> groups,
        @Nullable Map<String, Long> slowestNsByGroup,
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
        FAILED,
        /** It got no file. */
        UNTESTED;

        public boolean isAsExpected() {
            return this == PASSED || this == CAUGHT;
        }
    }

    /** How many cases got each verdict. */
    public SortedMap<Verdict, Long> verdicts() {
        SortedMap<Verdict, Long> all = new TreeMap<>();
        groups.values().forEach(counts -> counts.forEach((verdict, count) -> all.merge(verdict, count, Long::sum)));
        return all;
    }

    public Map<String, Long> timesOfGroups() {
        return requireNonNullElse(slowestNsByGroup, Map.of());
    }

    /** False for a solution that doesn't build. */
    public boolean ran() {
        return !verdicts().containsKey(Verdict.CE);
    }
}
