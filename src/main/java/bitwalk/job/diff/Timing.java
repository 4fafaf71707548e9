package bitwalk.job.diff;

import static java.util.Objects.requireNonNullElse;

import bitwalk.run.summary.Durations;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The times of one group of cases in two runs, and whether they differ by more than noise.
 *
 * <p>A machine's speed drifts from run to run, and that moves all times of a run together. No number of cases averages it out, so a
 * test of significance alone would call every large run changed. A change must also be large.
 */
public record Timing(Group group, Sample before, Sample after) {
    /** The upper one shows a change that only the harder cases have. */
    public static final List<Double> QUANTILES = List.of(0.5, 0.9);

    private static final double LEAST_RATIO = 1.5;
    private static final int LEAST_TIMES = 5;

    /** All cases together must differ by so much. The solver's times include those before the JIT compiler has done its work. */
    private static final double LEAST_SOLVER_NANOS = 1e9;

    private static final double LEAST_SOLUTION_NANOS = 50e6;

    /** Where the runs have different cases, each quantile is known only within so many standard errors of its rank. */
    private static final double STANDARD_ERRORS = 3;

    public enum Change {
        SLOWER,
        FASTER,
        NONE,
        TOO_LITTLE
    }

    /** {@code solution} is null for the solver, and {@code profile} empty for cases from files. */
    public record Group(@Nullable String solution, String problem, String profile) {
        static final Comparator<Group> ORDER = Comparator.<Group, String>comparing(
                        group -> requireNonNullElse(group.solution, ""))
                .thenComparing(Group::problem)
                .thenComparing(Group::profile);
    }

    public static final class Sample {
        private final Durations nanos = new Durations();

        /** The sum of the cases' fingerprints. */
        private long cases;

        void add(long fingerprint, long time) {
            cases += fingerprint;
            nanos.add(time);
        }

        void merge(Sample other) {
            cases += other.cases;
            nanos.merge(other.nanos);
        }

        public Durations nanos() {
            return nanos;
        }

        private long quantile(double share, double errors) {
            return nanos.percentile(Math.max(
                    0, Math.min(1, share + errors * Math.sqrt(share * (1 - share) / nanos.total()))));
        }
    }

    public Change change() {
        if (exceeds(after, before)) {
            return Change.SLOWER;
        }
        if (exceeds(before, after)) {
            return Change.FASTER;
        }
        return QUANTILES.stream()
                        .anyMatch(share ->
                                isEnough(share, Math.max(before.quantile(share, 0), after.quantile(share, 0)) / 2.0))
                ? Change.NONE
                : Change.TOO_LITTLE;
    }

    private boolean exceeds(Sample slow, Sample quick) {
        double errors = slow.cases == quick.cases ? 0 : STANDARD_ERRORS;
        return QUANTILES.stream()
                .anyMatch(share -> slow.quantile(share, 0) >= LEAST_RATIO * quick.quantile(share, 0)
                        && slow.quantile(share, -errors) > quick.quantile(share, errors)
                        && isEnough(share, (double) slow.quantile(share, 0) - quick.quantile(share, 0)));
    }

    /** Whether such a difference at a quantile counts. Twice as many cases as lie above the quantile are taken to have it. */
    private boolean isEnough(double share, double nanos) {
        long times = Math.round(2 * (1 - share) * Math.min(before.nanos.total(), after.nanos.total()));
        return times >= LEAST_TIMES
                && times * nanos >= (group.solution == null ? LEAST_SOLVER_NANOS : LEAST_SOLUTION_NANOS);
    }
}
