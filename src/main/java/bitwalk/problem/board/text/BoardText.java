package bitwalk.problem.board.text;

import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Size;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes boards in other layouts than our own. */
final class BoardText {
    static final List<String> LAYOUTS = List.of("sized", "rows", "line");

    /** How a tile may be spelled: as a field, or as one character of a run. */
    private static final List<Pattern> TILES =
            List.of(Pattern.compile("\\d+(\\.0+)?|-1|[xX.-]|_+"), Pattern.compile("[\\dxX_.-]"));

    private BoardText() {}

    /** On one line, a board that isn't square needs brackets to show its rows. */
    static String in(String layout, BoardCase board, boolean apart) {
        Size size = board.size();
        if (layout.equals("rows") && size.isStrip()) {
            throw new IllegalArgumentException(
                    "--layout rows can't show a board of " + size + ", since it would read as another");
        }
        boolean nested = layout.equals("line") && (size.rows() != size.columns() || size.isStrip());
        StringBuilder text = new StringBuilder(nested ? "[[" : "");
        for (int cell = 0; cell < size.cells(); cell++) {
            boolean startsRow = cell % size.columns() == 0;
            text.append(
                            cell == 0
                                    ? ""
                                    : nested
                                            ? (startsRow ? "], [" : ", ")
                                            : startsRow && layout.equals("rows") ? "\n" : " ")
                    .append(board.tileOn(cell));
        }
        return text + (nested ? "]]\n" : apart && layout.equals("rows") ? "\n\n" : "\n");
    }

    /** The text of a board with its tiles changing places, and all else as it was. Null if the tiles can't be found in it. */
    static @Nullable String like(String spelled, BoardCase original, BoardCase other) {
        int cells = original.vertices();
        for (Pattern tile : TILES) {
            List<MatchResult> found = tile.matcher(spelled).results().toList();
            for (int first = 0; first + cells <= found.size(); first++) {
                List<MatchResult> places = found.subList(first, first + cells);
                if (IntStream.range(0, cells)
                        .allMatch(cell -> Tiles.valueOf(places.get(cell).group()) == original.tileOn(cell))) {
                    StringBuilder text = new StringBuilder(spelled);
                    for (int cell = cells - 1; cell >= 0; cell--) {
                        text.replace(
                                places.get(cell).start(),
                                places.get(cell).end(),
                                places.get(original.cellOf(other.tileOn(cell))).group());
                    }
                    return text.toString();
                }
            }
        }
        return null;
    }
}
