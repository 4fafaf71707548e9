package bitwalk.problem.board.text;

import bitwalk.problem.Format;
import bitwalk.problem.board.model.Size;
import bitwalk.text.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some lines give as one board.
 *
 * @param lines how many it takes; 0 if after its fault nobody can tell where the next board begins
 * @param rows empty if it has a fault
 */
record Reading(
        int lines, Size size, List<Tiles> rows, @Nullable Fault fault) {
    static Reading of(int lines, Size size, List<Tiles> rows) {
        Fault fault = Tiles.unlessPermutation(rows);
        return fault == null ? new Reading(lines, size, rows, null) : failed(lines, fault);
    }

    static Reading failed(int lines, Fault fault) {
        return new Reading(lines, new Size(0, 0), List.of(), fault);
    }

    static Reading refused(Line line, String cause) {
        return failed(0, Fault.invalid(line.number(), cause));
    }

    static Reading tooLarge(int lines, Line first, Size size) {
        boolean skipped = Math.max(size.rows(), size.columns()) <= Format.MAX_SKIPPED_VERTICES;
        return failed(
                skipped ? lines : 0,
                Fault.pastLimit(first.number(), "a board of " + size + "; the limit is " + Size.MAX_CELLS + " cells"));
    }

    boolean isValid() {
        return fault == null;
    }

    boolean isTooLarge() {
        return fault != null && fault.tooLarge();
    }

    int[] tiles() {
        return rows.stream()
                .flatMap(row -> row.values().stream())
                .mapToInt(tile -> tile)
                .toArray();
    }
}
