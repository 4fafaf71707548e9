package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices a set whose cases are all impossible, and would all be solvable with another goal. */
public final class GoalHint {
    /** So many random boards are all impossible once in 256 times. */
    private static final int LEAST_CASES = 8;

    private long cases;
    private @Nullable String option;
    private boolean refuted;

    public void add(Result result) {
        if (!refuted && result.solution() != null) {
            note(
                    1,
                    result.solution().isPossible()
                            ? null
                            : requireNonNull(result.entry().problem())
                                    .goalThatSolves(
                                            requireNonNull(result.entry().value())));
        }
    }

    public void merge(GoalHint other) {
        if (other.cases > 0) {
            note(other.cases, other.refuted ? null : other.option);
        }
    }

    private void note(long more, @Nullable String itsOption) {
        cases += more;
        option = itsOption;
        refuted |= itsOption == null;
    }

    public Optional<String> warning() {
        return refuted || cases < LEAST_CASES
                ? Optional.empty()
                : Optional.of("all " + cases + " cases are impossible, and all would be solvable " + option
                        + "; the set may be meant for that goal");
    }
}
