package bitwalk.job.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one case differs between two runs. A side that lacks the case is null.
 *
 * @param verdicts null unless a verdict is what changed
 */
public record Difference(
        String source,
        long caseIndex,
        @Nullable Side before,
        @Nullable Side after,
        @Nullable Verdicts verdicts) {
    /** {@code solution} is "" where the runs name none. */
    public record Verdicts(String solution, String before, String after) {}
    /** What {@code diff} compares. */
    public record Side(
            @Nullable String fingerprint,
            String status,
            @Nullable String answer) {}

    public enum Kind {
        ANSWER_CHANGED,
        INPUT_CHANGED,
        VERDICT_CHANGED,
        ADDED,
        REMOVED
    }

    public Kind kind() {
        if (verdicts != null) {
            return Kind.VERDICT_CHANGED;
        }
        if (before == null || after == null) {
            return before == null ? Kind.ADDED : Kind.REMOVED;
        }
        return Objects.equals(before.fingerprint, after.fingerprint) ? Kind.ANSWER_CHANGED : Kind.INPUT_CHANGED;
    }

    /** Each run has a case once at most, unless rows of a table shared a source. Then equal ones cancel out. */
    static List<Difference> between(String source, long caseIndex, List<Side> before, List<Side> after) {
        Map<Side, Integer> surplus = new LinkedHashMap<>();
        before.forEach(side -> surplus.merge(side, 1, Integer::sum));
        after.forEach(side -> surplus.merge(side, -1, Integer::sum));
        Deque<Side> removed = new ArrayDeque<>(1);
        Deque<Side> added = new ArrayDeque<>(1);
        surplus.forEach(
                (side, count) -> (count > 0 ? removed : added).addAll(Collections.nCopies(Math.abs(count), side)));
        List<Difference> differences = new ArrayList<>();
        while (!removed.isEmpty() || !added.isEmpty()) {
            differences.add(new Difference(source, caseIndex, removed.poll(), added.poll(), null));
        }
        return differences;
    }
}
