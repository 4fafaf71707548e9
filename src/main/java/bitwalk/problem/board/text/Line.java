package bitwalk.problem.board.text;

import bitwalk.problem.board.model.Size;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * One line of a file of boards, as its fields.
 *
 * @param number counts from 1, with the empty lines
 * @param gaps what stands before each field
 * @param isNested whether it is a whole list of lists
 * @param flaw what a strict reader has against its blanks
 * @param end where the reader stands after it
 */
record Line(
        long number,
        String text,
        List<String> fields,
        List<Gap> gaps,
        boolean isNested,
        @Nullable Fault flaw,
        Mark end) {
    /** From the weakest to the strongest. {@code NONE} is between the digits of a run. */
    enum Gap {
        NONE,
        BLANK,
        COMMA,
        SEMICOLON,
        BRACKET
    }

    /** Many times the longest board that is answered. */
    private static final int MOST_CHARACTERS = 1 << 16;

    private static final int MOST_WRAPPED = 8 * Size.MAX_CELLS;

    /** A spreadsheet's {@code #N/A} or {@code #REF!} is no comment, but stands in place of a tile. */
    private static final Pattern COMMENT = Pattern.compile("#(?![A-Z][A-Z0]*[/!?,])");

    private static final Pattern NESTED = Pattern.compile("[(\\[] ?[(\\[].*[)\\]],? ?[)\\]][ ,;]*");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    /** Reads the line on which the reader stands. */
    static Line read(TokenReader tokens) throws IOException {
        long number = tokens.line();
        String text = tokens.restOfLine(MOST_CHARACTERS);
        Line line = of(number, text, tokens.takeFlaw(), tokens.mark());
        return Spellings.opensArray(line) ? line.unwrapped(tokens) : line;
    }

    /** Joins the lines up to the closing bracket, unless they are rows: whole numbers, and as many on each. */
    private Line unwrapped(TokenReader tokens) throws IOException {
        Mark start = tokens.pin();
        StringBuilder whole = new StringBuilder(text);
        boolean areRows = text.indexOf('.') < 0;
        while (whole.indexOf("]") < 0 && whole.length() < MOST_WRAPPED && tokens.hasNext()) {
            String more = tokens.restOfLine(MOST_CHARACTERS);
            areRows &= of(number, more, null, end).fields.size() == fields.size();
            whole.append(' ').append(more);
        }
        Line joined = of(number, whole.toString(), flaw, tokens.mark());
        boolean wrapped = !areRows
                && joined.text.lastIndexOf('[') == text.indexOf('[')
                && joined.text.indexOf(']') > 0
                && Size.square(joined.fields.size()) != null;
        tokens.rewind(wrapped ? joined.end : start);
        tokens.unpin();
        return wrapped ? joined : this;
    }

    /** Two commas with nothing between them give an empty field, unless they end the line, where spreadsheets add them. */
    static Line of(long number, String whole, @Nullable Fault flaw, Mark end) {
        String text = Spellings.plain(whole.indexOf('#') < 0 ? whole : COMMENT.split(whole, 2)[0]);
        List<String> fields = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            Gap gap = Gap.NONE;
            int commas = 0;
            for (; at < text.length() && gapOf(text.charAt(at)) != Gap.NONE; at++) {
                Gap next = gapOf(text.charAt(at));
                commas += next == Gap.COMMA || next == Gap.SEMICOLON ? 1 : 0;
                gap = ObjectUtils.max(gap, next);
            }
            int start = at;
            while (at < text.length() && gapOf(text.charAt(at)) == Gap.NONE) {
                at++;
            }
            if (at > start && commas > (fields.isEmpty() ? 0 : 1)) {
                fields.add("");
                gaps.add(gap);
            }
            if (at > start) {
                fields.add(text.substring(start, at));
                gaps.add(gap);
            }
        }
        return new Line(
                number,
                whole,
                fields,
                gaps,
                !gaps.isEmpty()
                        && gaps.get(0) == Gap.BRACKET
                        && NESTED.matcher(text).matches(),
                flaw,
                end);
    }

    private static Gap gapOf(char character) {
        return switch (character) {
            case ' ' -> Gap.BLANK;
            case ',' -> Gap.COMMA;
            case ';' -> Gap.SEMICOLON;
            case '[', ']', '(', ')' -> Gap.BRACKET;
            default -> Gap.NONE;
        };
    }

    /** A title or a remark has no tile, or has a word and is no more than half tiles. All else may be a damaged board. */
    boolean isProse() {
        int words = 0;
        int tiles = 0;
        for (String field : fields) {
            if (field.length() > 1
                    && !NumberUtils.isDigits(field)
                    && WORD.matcher(field).find()) {
                words++;
            } else if (StringUtils.containsAny(field, "0123456789") || Tiles.isEmptyMark(field)) {
                tiles++;
            }
        }
        return text.startsWith("//") || tiles <= (words > 0 ? fields.size() - tiles : 0);
    }

    /** What it says as a size line, if it can be one. */
    @Nullable
    Size asSize() {
        List<Integer> sides =
                fields.size() <= 2 ? Tiles.on(this, 0, fields.size(), false).values() : List.of(0);
        return Collections.min(sides) > 0 ? new Size(sides.get(0), sides.get(sides.size() - 1)) : null;
    }
}
