package bitwalk.input;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * A case as read: either valid, or a fault.
 *
 * @param index its place in the source, from 1
 * @param problem null only if the file showed none
 * @param endsReading whether the rest of the file can't be read after this fault
 */
public record Entry(
        long index,
        long line,
        @Nullable Problem problem,
        @Nullable Case value,
        @Nullable Fault fault,
        boolean endsReading) {
    /** Whether not even one case can be read in the file, so that it may be no test at all. */
    public boolean showsNoCase() {
        return index == 1 && endsReading && fault != null && !fault.tooLarge();
    }

    Entry with(Fault reworded) {
        return new Entry(index, line, problem, value, reworded, endsReading);
    }

    /** The one entry of a file that can't be read at all. */
    public static Entry unreadable(Fault fault) {
        return new Entry(1, fault.line(), null, null, fault, true);
    }
}
