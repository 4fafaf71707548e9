package bitwalk.problem.board.text;

import static java.util.Objects.requireNonNull;

import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the start of a file reads in one layout. Many lines could belong to several layouts, so each is tried, and the one under which
 * most lines are permutations holds for the whole file.
 *
 * @param valid how many lines of the sample belong to valid boards
 */
record LayoutTrial(Layout layout, int valid) {
    private static final int SAMPLED_LINES = 24;

    /** Several rows of a board may have only low tiles, but not so many. */
    private static final int FIRST_ROWS = 4;

    /** Throws if two layouts fit equally well. */
    static Layout best(Lines lines) throws IOException, BadInputException {
        for (boolean runs : List.of(false, true)) {
            List<LayoutTrial> trials = new ArrayList<>();
            for (Layout.Form form : Layout.Form.values()) {
                LayoutTrial trial = of(new Layout(form, runs, Map.of()), lines);
                // A pipe's writer may be waiting for its answer. Four tiles may be only the first row.
                if (trial.valid > 0
                        && lines.pauseAt(trial.valid)
                        && (!form.isLine()
                                || requireNonNull(lines.get(0)).fields().size() > 6
                                || runs)) {
                    return trial.layout;
                }
                trials.add(trial);
            }
            trials.sort(Comparator.comparingInt(LayoutTrial::valid).reversed());
            if (trials.get(0).valid > trials.get(1).valid) {
                return trials.get(0).layout;
            }
            if (trials.get(0).valid > 0) {
                throw new BadInputException(
                        Fault.invalid(
                                requireNonNull(lines.get(0)).number(),
                                "the boards read equally well in two layouts, as with a number before each or a length after it; give the boards alone, or each with its size"));
            }
        }
        return likeliest(lines);
    }

    private static LayoutTrial of(Layout layout, Lines lines) throws IOException {
        Map<Integer, Integer> heights = new TreeMap<>();
        int valid = 0;
        int at = 0;
        boolean shown = false;
        while (at < SAMPLED_LINES && !lines.pauseAt(at) && !lines.endAt(at)) {
            Reading reading = layout.read(lines, at);
            if (reading.lines() == 0 || (layout.form().isLine() && !reading.isValid() && isRow(layout, lines, at))) {
                // Lines that were taken for small boards may be the rows of a larger one.
                valid = layout.form().isLine() && at < FIRST_ROWS ? 0 : valid;
                break;
            }
            valid += reading.isValid() ? reading.lines() : 0;
            shown |= reading.isValid() && shows(layout, reading.rows().get(0));
            if (reading.isValid() && layout.form() == Layout.Form.ROWS) {
                heights.merge(reading.size().columns(), reading.size().rows(), Math::max);
            }
            at += reading.lines();
        }
        return new LayoutTrial(new Layout(layout.form(), layout.runs(), heights), shown ? valid : 0);
    }

    /** A line has no runs unless a field has several tiles, and no number beside its board if it is a permutation as it stands. */
    private static boolean shows(Layout layout, Tiles tiles) {
        Tiles whole = layout.tilesOn(tiles.line());
        return (!layout.runs() || tiles.gaps().lastIndexOf(Line.Gap.NONE) > 0)
                && (whole.count() == tiles.count() || Tiles.unlessPermutation(List.of(whole)) != null);
    }

    private static boolean isRow(Layout layout, Lines lines, int at) throws IOException {
        Tiles tiles = layout.tilesOn(requireNonNull(lines.get(at)));
        return tiles.looksLikeRow()
                && Math.abs(tiles.count()
                                - layout.tilesOn(requireNonNull(lines.get(0))).count())
                        <= 1;
    }

    /** No board of the sample is valid, so this only chooses the message. */
    private static Layout likeliest(Lines lines) throws IOException {
        Line first = requireNonNull(lines.get(0));
        Layout line = new Layout(Layout.Form.LINE, first.text().matches("\\w{5,}"), Map.of());
        boolean rows = first.fields().size() == 3;
        for (int at = 0; at < FIRST_ROWS && !lines.pauseAt(at) && lines.get(at) != null; at++) {
            rows |= isRow(line, lines, at);
        }
        return line.runs()
                ? line
                : new Layout(
                        first.fields().size() <= 2 ? Layout.Form.SIZED : rows ? Layout.Form.ROWS : Layout.Form.LINE,
                        false,
                        Map.of());
    }
}
