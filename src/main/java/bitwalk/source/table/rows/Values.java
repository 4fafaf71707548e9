package bitwalk.source.table.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a row has in one column, as UTF-8.
 *
 * @param listed whether they come from a list; if not, there is one at most
 */
public record Values(List<byte @Nullable []> items, boolean listed) {
    public static final Values NONE = new Values(List.of(), false);

    /** A comma before just three digits more likely sets off thousands. */
    private static final Pattern FLOAT =
            Pattern.compile(" *-?\\d{1,20}(?=[.,eE])(\\.\\d{0,40}|,(?!\\d{3} *$)\\d{1,40})?([eE][-+]?\\d{1,3})? *");

    public static Values of(byte @Nullable [] value) {
        return value == null ? NONE : new Values(List.of(value), false);
    }

    /** Null past the end. */
    byte @Nullable [] get(int place) {
        return place < items.size() ? items.get(place) : null;
    }

    /** pandas and spreadsheets keep whole numbers as floats, so {@code 7.0}, {@code 7,0} and {@code 7E+00} are 7, and NaN is null. */
    public Values asWholeNumbers() {
        List<byte @Nullable []> numbers = new ArrayList<>();
        for (byte[] item : items) {
            String text = item == null ? "NaN" : new String(item, UTF_8);
            BigDecimal number = StringUtils.containsAny(text, '.', ',', 'e', 'E')
                            && FLOAT.matcher(text).matches()
                    ? new BigDecimal(text.strip().replace(',', '.')).stripTrailingZeros()
                    : null;
            numbers.add(
                    text.equals("NaN")
                            ? null
                            : number == null || number.scale() > 0
                                    ? item
                                    : number.toPlainString().getBytes(UTF_8));
        }
        return new Values(numbers, listed);
    }

    /** A board that was a run of digits may have become a number, and lost its leading 0. Any other text stays as it is. */
    static byte[] asBoard(byte[] input) {
        if (input.length < 3
                || input.length > 24
                || input[0] < '1'
                || input[0] > '9'
                || input[1] == ' '
                || input[1] == '\n') {
            return input;
        }
        String text = new String(input, UTF_8);
        // A point with no digit after it is an empty cell.
        String digits = text.matches("\\d+\\.\\d.*")
                ? new String(requireNonNullElse(of(input).asWholeNumbers().get(0), input), UTF_8)
                : text;
        return (digits.matches("[1-8]{8}|[1-3]{3}") ? "0" + digits : digits).getBytes(UTF_8);
    }

    /** The tiles of a board's cells on one line. A cell with no value is the empty one. */
    public static Values ofCells(Stream<Values> cells) {
        List<String> tiles = cells.map(cell ->
                        new String(requireNonNullElse(cell.asWholeNumbers().get(0), new byte[0]), UTF_8).strip())
                .toList();
        String line = tiles.stream().map(tile -> tile.isEmpty() ? "_" : tile).collect(Collectors.joining(" "));
        return tiles.stream().allMatch(String::isEmpty) ? NONE : of(line.getBytes(UTF_8));
    }
}
