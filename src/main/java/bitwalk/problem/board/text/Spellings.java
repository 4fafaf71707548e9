package bitwalk.problem.board.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Turns the ways in which programs print boards into our own. No line that it changes could be part of a valid board as it stood. */
final class Spellings {
    private static final Pattern USUAL = Pattern.compile("[\\d ,;\\[\\]]*+");
    private static final Pattern PLAIN = Pattern.compile("(?=.*\\d)[-\\dxX_.:,;()\\[\\] ]*+");

    /** Quotes, and what NumPy and PyTorch print around an array or a number. */
    private static final Pattern WRAPPING = Pattern.compile(
            "['\"]|(array|tensor)\\((?=\\[)|np\\.\\w+\\(([-\\d.]+)\\)|, ?dtype=[\\w.]+|(?<=\\d)\\.0+(?!\\d)|(?<=(?<!\\w)_)_(?!\\w)");

    private static final Pattern FLOATS = Pattern.compile("\\D*+(\\d++\\.(?!\\d)[^\\d.]*+){2,}+");
    private static final Pattern SIZED = Pattern.compile("\\((\\d{1,2}) ?[xX\u00D7] ?(\\d{1,2})\\):? ?(.*)");

    /** NumPy wraps a flat array only after more tiles than any square board has in a row. */
    private static final int LEAST_WRAPPED = 11;

    private Spellings() {}

    /** The text itself, unless another spelling leaves nothing but tiles. */
    static String plain(String text) {
        if (USUAL.matcher(text).matches() || text.contains("//")) {
            return text;
        }
        String plain = WRAPPING.matcher(text).replaceAll("$2").replace('/', ';');
        plain = FLOATS.matcher(plain).matches() ? plain.replace(".", "") : plain;
        Matcher sized = SIZED.matcher(plain);
        plain = sized.matches()
                ? inRows(
                        Integer.parseInt(sized.group(1)),
                        Integer.parseInt(sized.group(2)),
                        StringUtils.split(sized.group(3), " ,;[]()"),
                        text)
                : plain;
        return PLAIN.matcher(plain).matches() ? plain : text;
    }

    /** A size that stands alone must be square, since {@code (2x3)} could be a row of three tiles. */
    private static String inRows(int rows, int columns, String[] tiles, String otherwise) {
        if (tiles.length == 0 || tiles.length != rows * columns) {
            return tiles.length == 0 && rows == columns ? rows + " " + columns : otherwise;
        }
        return IntStream.range(0, rows)
                .mapToObj(row -> String.join(" ", Arrays.copyOfRange(tiles, row * columns, (row + 1) * columns)))
                .collect(Collectors.joining("] [", "[[", "]]"));
    }

    /** Whether it may be the start of a flat array that goes on in the next line. */
    static boolean opensArray(Line line) {
        return line.fields().size() >= LEAST_WRAPPED
                && StringUtils.countMatches(line.text(), '[') == 1
                && line.text().indexOf(']') < 0;
    }
}
