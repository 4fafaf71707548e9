package bitwalk.problem.board;

import static java.util.Objects.requireNonNull;

import java.io.IOException;

/**
 * Tells whether a board that lacks a row may have taken a line of the next board in its place. Then that next board begins
 * on one of the lines that were taken, and the boards after it follow on from there. So this tries each of those lines as a
 * start, and reads on from it for as long as that reading is valid.
 *
 * <p>Cost: nearly always the first rival board is invalid, and at most its lines are read twice.
 */
final class MissingRowCheck {
    /** A rival reading that is still valid after so many lines is taken to be possible. */
    private static final int MOST_LINES = 4000;

    private final Lines lines;
    private final Layout layout;
    private final int taken;

    /** Lines that stand farther apart than this belong to different boards. */
    private final long step;

    private MissingRowCheck(Lines lines, Layout layout, int taken) throws IOException {
        this.lines = lines;
        this.layout = layout;
        this.taken = taken;
        this.step = layout == Layout.BARE ? lines.stepTo(1) : Long.MAX_VALUE;
    }

    /** For a board whose lines, {@code taken} in number, have just been taken. */
    static boolean isPossible(Lines lines, Layout layout, int taken) throws IOException {
        return new MissingRowCheck(lines, layout, taken).isPossible();
    }

    private boolean isPossible() throws IOException {
        boolean rowsMayBeSizes = requireNonNull(lines.get(1)).count() <= 2;
        if ((layout == Layout.SIZED && !rowsMayBeSizes) || lines.pauseAfter(taken) || isBoundary(taken)) {
            return false;
        }
        for (int start = 1; start < taken; start++) {
            if (rivalHolds(start)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the reading from this line reaches a certain boundary, or gets farther than the reading from line 0. */
    private boolean rivalHolds(int start) throws IOException {
        int own = 0;
        for (int rival = layout.endOfBoard(lines, start); rival > taken; rival = layout.endOfBoard(lines, rival)) {
            if (rival > MOST_LINES || isBoundary(rival)) {
                return true;
            }
            for (int begun = own; begun < start; begun = own) {
                own = layout.endOfBoard(lines, begun);
                if (own == 0) {
                    return true;
                }
            }
            start = rival;
        }
        return false;
    }

    private boolean isBoundary(int index) throws IOException {
        return lines.endAt(index) || lines.stepTo(index) > step;
    }
}
