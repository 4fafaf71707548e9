package bitwalk.problem.board;

import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One line of a file of boards: a size, a row or a whole board. The empty cell is tile 0, however it is written. */
final class Line {
    private static final char COMMA = ',';
    private static final String EMPTY_MARKS = "xX_";

    private final long number;

    /** Only the first few, since a longer line is no part of a board that can be answered. */
    private final int[] tiles = new int[Size.MAX_CELLS];

    private int count;
    private @Nullable String stray;

    /** Reads the line that {@link #follows} has found. Commas at its end don't count, since spreadsheets add them. */
    Line(TokenReader tokens) throws IOException {
        number = tokens.line();
        int commas = 0;
        while (tokens.hasMoreOnLine()) {
            if (tokens.take(COMMA)) {
                commas++;
                continue;
            }
            if (commas > Math.min(count, 1)) {
                noteStray("nothing before a comma");
            }
            commas = 0;
            readTile(tokens);
            if (tokens.isStrict()) {
                expectExactGap(tokens);
            }
        }
        if (count == 0) {
            noteStray("only commas");
        }
    }

    /** Moves to the next line, and tells whether there is one. A line of only commas is a spreadsheet's empty row. */
    static boolean follows(TokenReader tokens) throws IOException {
        while (tokens.hasNext()) {
            if (tokens.isStrict() || tokens.hasDigitNext() || !skipCommas(tokens)) {
                return true;
            }
        }
        return false;
    }

    /** What a word holds between its commas. */
    static List<String> fieldsOf(String word) {
        return List.of(StringUtils.split(word, COMMA));
    }

    long number() {
        return number;
    }

    /** How many tiles it has. */
    int count() {
        return count;
    }

    int tile(int index) {
        return tiles[index];
    }

    /** Whether it has nothing but tiles. */
    boolean isClean() {
        return stray == null;
    }

    boolean isRow(int columns) {
        return isClean() && count == columns;
    }

    /** The fault of a line that isn't clean. */
    Fault strayFault(String expected) {
        return Fault.invalid(number, "expected " + expected + ", found " + stray);
    }

    /** What it says as a size line, if it can be one. */
    @Nullable
    Size asSize() {
        return isClean() && count <= 2 && tiles[0] > 0 && tiles[count - 1] > 0
                ? new Size(tiles[0], tiles[count - 1])
                : null;
    }

    /** Whether half of its tiles are too high for a board of this line alone, as in most rows of a larger board. */
    boolean looksLikeRow() {
        return isClean() && 2 * kept().filter(tile -> tile >= count).count() >= kept().count();
    }

    /** Whether it could be a further row of a board whose rows so far hold all tiles of this size. */
    boolean extendsBoard(Size size) {
        return isRow(size.columns()) && kept().allMatch(tile -> tile >= size.cells());
    }

    private IntStream kept() {
        return Arrays.stream(tiles, 0, Math.min(count, tiles.length));
    }

    private void readTile(TokenReader tokens) throws IOException {
        int tile = tokens.numberBefore(COMMA);
        if (tile < 0 && tokens.takeOneOf(EMPTY_MARKS, COMMA)) {
            tile = 0;
            if (tokens.isStrict()) {
                tokens.flaw("the empty cell is not written as 0");
            }
        } else if (tile < 0) {
            noteStray(tokens.quotedWord());
            count += fieldsOf(tokens.word()).size() - 1;
        }
        if (count < tiles.length) {
            tiles[count] = tile;
        }
        count++;
    }

    /** Moves only if the line has nothing else. */
    private static boolean skipCommas(TokenReader tokens) throws IOException {
        Mark start = tokens.pin();
        boolean onlyCommas = true;
        while (onlyCommas && tokens.hasMoreOnLine()) {
            onlyCommas = tokens.take(COMMA);
        }
        if (!onlyCommas) {
            Fault flaw = tokens.takeFlaw();
            tokens.rewind(start);
            tokens.flaw(flaw);
        }
        tokens.unpin();
        return onlyCommas;
    }

    /** Passes no blank before it has judged the gap. */
    private static void expectExactGap(TokenReader tokens) throws IOException {
        if (tokens.atLineEnd()) {
            tokens.expectLineEnd();
        } else {
            tokens.expectBlank();
        }
    }

    private void noteStray(String found) {
        if (stray == null) {
            stray = found;
        }
    }
}
