package bitwalk.problem.board.text;

import bitwalk.problem.board.model.Size;
import bitwalk.text.Fault;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The tiles on a line, or on a part of it.
 *
 * @param values 0 for the empty cell, however it is written, and -1 for what is no tile
 * @param gaps what stands before each
 * @param stray the first field that is no tile
 */
record Tiles(
        Line line,
        List<Integer> values,
        List<Line.Gap> gaps,
        @Nullable String stray) {
    private static final String EMPTY_MARKS = "xX_-.";

    /** With {@code runs}, each character is a tile, provided that the fields have one length. */
    static Tiles on(Line line, int from, int to, boolean runs) {
        List<Integer> values = new ArrayList<>();
        List<Line.Gap> gaps = new ArrayList<>();
        String stray = null;
        for (int index = from; index < to; index++) {
            String field = line.fields().get(index);
            Line.Gap gap = line.gaps().get(index);
            // Among single tiles, a longer field is one tile too. Read as a run, it would shift those that follow.
            boolean isRun = runs
                    && field.length() == line.fields().get(from).length()
                    && field.length() == line.fields().get(to - 1).length();
            for (String tile : isRun && field.length() > 1 ? field.split("") : new String[] {field}) {
                int value = valueOf(tile);
                stray = stray == null && value < 0 ? field : stray;
                values.add(value);
                gaps.add(gap);
                gap = Line.Gap.NONE;
            }
        }
        return new Tiles(line, values, gaps, stray);
    }

    static boolean isEmptyMark(String tile) {
        return tile.length() == 1 && EMPTY_MARKS.contains(tile);
    }

    static int valueOf(String tile) {
        int value = tile.isEmpty() || tile.length() > 9 ? -1 : 0;
        for (int at = 0; at < tile.length() && value >= 0; at++) {
            value = CharUtils.isAsciiNumeric(tile.charAt(at)) ? 10 * value + tile.charAt(at) - '0' : -1;
        }
        return value < 0 && (isEmptyMark(tile) || tile.equals("-1")) ? 0 : value;
    }

    int count() {
        return values.size();
    }

    /** Null if it has nothing but tiles. */
    @Nullable
    Fault strayFault(String expected) {
        return stray == null
                ? null
                : Fault.invalid(
                        line.number(),
                        "expected " + expected + ", found "
                                + (stray.isEmpty()
                                        ? "nothing before a comma"
                                        : "'" + Printable.of(StringUtils.abbreviate(stray, 27)) + "'"));
    }

    /** The size of a whole board: its rows end at the strongest gaps, and with none it is square. Null if it has no size. */
    @Nullable
    Size shape() {
        Line.Gap strongest = count() < 2 ? Line.Gap.NONE : Collections.max(gaps.subList(1, count()));
        List<Integer> breaks = IntStream.range(1, count())
                .filter(index -> gaps.get(index) == strongest)
                .boxed()
                .toList();
        if (breaks.size() == count() - 1 || (strongest == Line.Gap.COMMA && count() % breaks.get(0) != 0)) {
            return strongest == Line.Gap.BRACKET
                    ? new Size(count(), 1)
                    : line.isNested() ? new Size(1, count()) : count() > 1 ? Size.square(count()) : null;
        }
        int columns = breaks.get(0);
        boolean even =
                (breaks.size() + 1) * columns == count() && breaks.stream().allMatch(index -> index % columns == 0);
        return even ? new Size(count() / columns, columns) : strongest == Line.Gap.COMMA ? Size.square(count()) : null;
    }

    /** Whether half of its tiles are too high for a board of this line alone, as in most rows of a larger board. */
    boolean looksLikeRow() {
        return stray == null
                && 2 * values.stream().filter(tile -> tile >= count()).count() >= count();
    }

    /** The one rule. Null if these lines together have each tile of a board once. */
    static @Nullable Fault unlessPermutation(List<Tiles> lines) {
        int cells = 0;
        for (Tiles tiles : lines) {
            cells += tiles.count();
        }
        BitSet seen = new BitSet();
        Fault fault = null;
        for (Tiles tiles : lines) {
            for (int tile : tiles.values) {
                if (tile >= 0 && tile < cells && !seen.get(tile)) {
                    seen.set(tile);
                } else if (fault == null) {
                    fault = Fault.invalid(
                            tiles.line.number(),
                            name(tile)
                                    + (tile < cells
                                            ? " is repeated"
                                            : " is out of range for a board of " + cells
                                                    + (cells == 1 ? " cell" : " cells")));
                }
            }
        }
        return fault == null
                ? null
                : Fault.invalid(fault.line(), fault.cause() + ", and " + name(seen.nextClearBit(0)) + " is missing");
    }

    private static String name(int tile) {
        return tile == 0 ? "the empty cell" : "tile " + tile;
    }
}
