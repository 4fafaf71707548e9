package bitwalk.judge.solution;

import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.ValidatorFlags;
import bitwalk.solve.Verdict;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a problem package says of how solutions are run and compared. A limit is null where it leaves that to the judge.
 *
 * @param flags by the path below {@code data/} of the group or test that they are for, which is empty for all
 * @param timing null if the package states a time limit, and no margins
 */
public record Judging(
        @Nullable Long cpuLimitMs,
        @Nullable Long memoryLimitMb,
        @Nullable Long outputLimitMb,
        Map<String, ValidatorFlags> flags,
        @Nullable Timing timing)
        implements Serializable {
    public static final Judging OPEN = new Judging(null, null, null, Map.of("", ValidatorFlags.EXACT_TOKENS), null);

    /**
     * The margins of a time limit. It is at least {@code right} times what the right solutions need, and a slow one takes {@code slow} times
     * as long again.
     *
     * @param stated whether the package spells them out
     */
    public record Timing(double right, double slow, long resolutionMs, boolean legacy, boolean stated)
            implements Serializable {
        public long limitFor(long nanos) {
            return resolutionMs * Math.max(1, (long) Math.ceil(nanos * right / 1e6 / resolutionMs));
        }

        /** Whether the limit must suit a solution of which this is expected. */
        public boolean bounds(Expectation expected) {
            return expected.name() != null
                    && !expected.permits("", Verdict.TLE)
                    && !(legacy && expected.permits("", Verdict.WA));
        }
    }

    public Judging limitedTo(long millis) {
        return new Judging(millis, memoryLimitMb, outputLimitMb, flags, timing);
    }

    /** Those of the nearest group. A file that is no test of the package counts as a secret one. */
    public ValidatorFlags flagsFor(String path) {
        String place = requireNonNullElse(Expectation.testAt(path), "secret");
        while (!flags.containsKey(place)) {
            place = place.substring(0, Math.max(0, place.lastIndexOf('/')));
        }
        return flags.get(place);
    }
}
