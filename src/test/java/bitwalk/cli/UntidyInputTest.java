package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Input as people save it, through {@code answer} and through {@code solve} with a split between all cases. */
class UntidyInputTest {
    private static final String H = Cases.HIKE;
    private static final String H_OPEN = H.substring(0, H.length() - 2);
    private static final String P = Cases.PUZZLE;
    private static final String BOTH = "2 impossible";

    @TempDir
    static Path folder;

    private static Map<String, List<Row>> rows;
    private static Outcome solved;

    /** {@code rows} has each row's answer or status, and {@code message} is part of the error or warning. */
    @SuppressWarnings("ArrayRecordComponent")
    record Form(String name, byte[] content, String rows, String message) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Form form(String name, String content, String rows, String message) {
        return new Form(name, content.getBytes(UTF_8), rows, message);
    }

    static List<Form> forms() {
        List<Form> forms = new ArrayList<>();
        Map<String, Function<String, byte[]>> savings = new TreeMap<>();
        Map.of(
                        "crlf",
                        "\r\n",
                        "cr",
                        "\r",
                        "crcrlf",
                        "\r\r\n",
                        "empty lines",
                        "\n\n \n",
                        "trailing blanks",
                        " \t\n",
                        "line separator",
                        "\u2028",
                        "next line",
                        "\u0085")
                .forEach((name, end) ->
                        savings.put(name, text -> text.replace("\n", end).getBytes(UTF_8)));
        Map.of(
                        "tabs",
                        "\t",
                        "repeated blanks",
                        "   ",
                        "no-break",
                        "\u00A0",
                        "ideographic",
                        "\u3000",
                        "narrow no-break",
                        "\u202F",
                        "zero width",
                        " \u200B")
                .forEach((name, blank) ->
                        savings.put(name, text -> text.replace(" ", blank).getBytes(UTF_8)));
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            savings.put(
                    charset + " with BOM",
                    text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
        }
        savings.put("Latin-1 no-break", text -> text.replace(' ', '\u00A0').getBytes(ISO_8859_1));
        savings.put("no final newline", text -> text.strip().getBytes(UTF_8));
        savings.put("ctrl-z", text -> (text + "\u001A").getBytes(UTF_8));
        savings.put("one line", text -> text.replace('\n', ' ').getBytes(UTF_8));
        savings.put("a token a line", text -> text.replace(' ', '\n').getBytes(UTF_8));
        savings.put("gzip", text -> Cases.gzip(text.getBytes(UTF_8)));
        savings.forEach((name, save) -> {
            forms.add(new Form("hike " + name, save.apply(H), BOTH, ""));
            forms.add(new Form("puzzle " + name, save.apply(P + P + P), "2 2 2", ""));
            if (!name.equals("one line") && !name.equals("a token a line") && !name.equals("empty lines")) {
                forms.add(new Form(
                        "lines " + name,
                        save.apply(P + P.replace("2 9\n", "0 9\n") + P),
                        "2 invalid 2",
                        ":8: vertex 0 is out of range; vertices count from 1 to 9"));
            }
        });
        for (Charset unmarked : List.of(UTF_16LE, UTF_16BE)) {
            forms.add(new Form(unmarked + " with no mark", P.getBytes(unmarked), "invalid", "save it as UTF-8"));
        }
        byte[] gzip = Cases.gzip(P.getBytes(UTF_8));
        forms.addAll(List.of(
                form("rows without blanks", "3 1 2 3\nrgb\nggb\nbbb\n2 1 2 2\nxy\nyz\n0\n", BOTH, ""),
                form("no final 0", H_OPEN, BOTH, ""),
                form("wrapped rows", "3 1 2 3\nr g\nb\ng g\nb\nb b\nb\n0\n", "2", ""),
                form("digits as colours", "3 1 2 3\n1 2 3\n2 2 3\n3 3 3\n0\n", "2", ""),
                form("letter case matters", "2 1 2 2\na A\nA a\n0\n", "impossible", ""),
                form("joined files with BOMs", "\uFEFF" + P + "\uFEFF" + P, "2 2", ""),
                form("header", "3 2\n1 2\n2 3\n2 3\n" + P, "2 2", ""),
                form("no edges", "0\n1 2 3 4 5 6 7 8\n0 2 1 3 4 5 6 7 8\n", "0 -1", ""),
                form("lone 0", "0\n", "", ""),
                form("title", "Sample Input 1\n\n" + P, "2", ":1: skipped this line"),
                form("comments", "# random\n// seed 5\nInput\n入力例 1\n" + H, BOTH, ":1: skipped lines 1 to 4"),
                form("row as first line", "r g b\n" + H, "invalid", ":1: expected the number of"),
                form("unspaced row as first line", "rgb\n" + H, "invalid", "found 'rgb'"),
                form("title with a digit first", "1st case\n" + P, "invalid", "found '1st'"),
                form(
                        "text after the final 0",
                        H + "Sample Output\n2\nimpossible\n",
                        BOTH,
                        ":9: text follows the end mark"),
                form(
                        "answers after the final 0",
                        H + "0\n1\n2\n3\n4\n5\n6\n7\n8\n1\n0\n",
                        BOTH,
                        ":9: text follows the end mark"),
                form("joined files", H + H, BOTH + " invalid", ":9: a case follows the end mark on line 8"),
                form("joined with a title", H + "0\nTest 2\n" + H, BOTH + " invalid", ":11: a case follows"),
                form("joined with a puzzle", H + P, BOTH + " invalid", ":9: a case follows"),
                form("joined with a cut file", H + "3 1 2 3\nr g b\n", BOTH + " invalid", ":9: a case follows"),
                form("count before hike", "2\n" + H, "invalid", "use --skip-count"),
                form("count before puzzle", "3\n" + P + P + P, "invalid", "use --skip-count"),
                form("count before one vertex", "1\n1 1 1 1\na\n0\n", "invalid", "use --skip-count"),
                form(
                        "vertex past n",
                        H.replace("3 1 2 3", "3 1 2 4"),
                        "invalid impossible",
                        ":1: vertex 4 is out of range"),
                form(
                        "two pieces on a vertex",
                        P.replace("7 8", "7 7") + P,
                        "invalid 2",
                        ":5: pieces 7 and 8 both stand on vertex 7"),
                form(
                        "short row",
                        H_OPEN + H.replace("g g b", "g g"),
                        BOTH + " invalid",
                        ":10: expected 3 colours in row 2, found 2; the rest of the file went unread"),
                form("short last row", H.replace("y z", "y"), "2 invalid", ":7: expected 2 colours in row 2, found 1"),
                form(
                        "long row",
                        H.replace("g g b", "g g b b"),
                        "invalid",
                        ":3: expected 3 colours in row 2, found more"),
                form(
                        "long last row",
                        H.replace("b b b", "b b b b"),
                        "invalid",
                        ":4: expected 3 colours in row 3, found more"),
                form("missing row", H.replace("b b b\n", ""), "invalid", ":4: expected 3 colours in row 3"),
                form(
                        "header in place of a row",
                        "4 1 2 3\na a a a\na a a a\na a a a\n" + H,
                        "invalid",
                        ":5: expected row 4 of 4"),
                form(
                        "short pieces",
                        P + "1\n1 2\n1 2 4 5 6 7 8\n" + P,
                        "2 invalid",
                        ":8: expected the vertices of 8 pieces after 1 edge, found 7"),
                form(
                        "short edge",
                        P + P.replace("2 9\n", "2\n") + P,
                        "2 invalid",
                        ":8: expected 2 vertices for edge 2 of 3, found 1"),
                form("nine pieces", P.replace("7 8", "7 8 1") + P, "invalid", ":5: expected the end of the line"),
                form(
                        "file cut short",
                        P + "3\n1 2\n",
                        "2 invalid",
                        ":7: expected the first vertex of an edge, found the end of the file"),
                form(
                        "word for a number",
                        P + P.replace("1 9", "one 9"),
                        "2 invalid",
                        ":9: expected the first vertex of an edge, found 'one'"),
                form(
                        "colour outside ASCII",
                        H.replace("y z", "y é"),
                        "2 invalid",
                        ":7: expected a colour (one printable ASCII character), found 'é'"),
                form("empty", "", "invalid", ":1: the file is empty"),
                form("binary", "\177ELF\2\1\1\0\0\0", "invalid", ":1: the file is binary"),
                form("control character after a case", P + "\1", "2 invalid", ":6: expected the number of"),
                form("control character in a title", "Title\nMore \1\n" + P, "invalid", ":1: the file is binary"),
                form("web page", "<html><pre>\n" + P + "</pre></html>", "invalid", "save it as plain text"),
                form("title in brackets", "<sample 1>\n" + P, "2", ":1: skipped this line"),
                form("rich text", "{\\rtf1\\ansi\n" + P + "}", "invalid", "save it as plain text"),
                form("huge hike", "2000000000 1 2 3\na\n", "too_large", ":1: 2000000000 vertices; the limit is 2048"),
                form(
                        "large hike",
                        "2049 1 2 3\n" + ("a".repeat(2049) + "\n").repeat(2049) + H,
                        "too_large " + BOTH,
                        "the limit is 2048"),
                form(
                        "large puzzle",
                        P + "17 1\n1 2\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n" + P,
                        "2 too_large 2",
                        ":6: 17 vertices; the limit is 16"),
                form("huge edge count", "2000000000\n1 2\n", "invalid", "found the end of the file"),
                form("long number", P + "9".repeat(100_000), "2 too_large", "the limit is 2147483647"),
                new Form("gzip cut short", Arrays.copyOf(gzip, 12), "invalid", "damaged or cut short")));
        return forms;
    }

    @BeforeAll
    static void solveAll() throws IOException {
        for (Form form : forms()) {
            Folder.write(folder, "set/" + form.name + ".in", form.content);
        }
        solved = Cli.run(
                        "solve",
                        folder.resolve("set"),
                        "--format",
                        "text",
                        "--partitions",
                        1000,
                        "-o",
                        folder.resolve("run"))
                .expect(1);
        rows = Folder.rows(folder.resolve("run")).stream().collect(Collectors.groupingBy(Row::source));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void answerStopsAtTheFirstCaseThatItCannotAnswer(Form form) {
        Outcome outcome = Cli.pipe(form.content, "answer");
        String answered = form.rows.replaceFirst(" ?(invalid|too_large).*", "");
        assertThat(String.join(" ", outcome.out().lines().toList())).isEqualTo(answered);
        assertThat(outcome.expect(answered.equals(form.rows) ? 0 : 1).err())
                .contains(form.message)
                .hasLineCount(form.message.isEmpty() ? 0 : 1);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void solveGivesEveryCaseARow(Form form) {
        List<Row> own = rows.getOrDefault(form.name + ".in", List.of());
        assertThat(own.stream()
                        .map(row -> requireNonNullElse(row.text(Column.ANSWER), row.text(Column.STATUS)))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(form.rows);
        Path answers = folder.resolve("run/answers/" + form.name + ".ans");
        if (own.stream().anyMatch(Row::isFinding)) {
            assertThat(answers).doesNotExist();
            assertThat(own.stream().filter(Row::isFinding))
                    .singleElement()
                    .satisfies(row -> assertThat(row.text(Column.ERROR))
                            .startsWith(form.name + ".in:")
                            .contains(form.message));
        } else {
            assertThat(answers)
                    .content(UTF_8)
                    .isEqualTo(form.rows.isEmpty() ? "" : form.rows.replace(' ', '\n') + "\n");
            String warning = "warning: " + form.name + ".in";
            if (form.message.isEmpty()) {
                assertThat(solved.err()).doesNotContain(warning, "more warnings are not shown");
            } else {
                assertThat(solved.err()).contains(warning + form.message);
            }
        }
    }

    @Test
    void optionsOverrideRecognition() {
        assertThat(Cli.pipe(("2\n" + H).getBytes(UTF_8), "answer", "--skip-count")
                        .expect(0)
                        .out())
                .isEqualTo(Cases.HIKE_ANSWERS);
        assertThat(Cli.pipe(("5\n" + P).getBytes(UTF_8), "answer", "--skip-count")
                        .expect(1)
                        .err())
                .contains(":6: the count says 5 cases, and the file has 1");
        assertThat(Cli.pipe(H.getBytes(UTF_8), "answer", "--problem", "puzzle")
                        .expect(1)
                        .out())
                .isEmpty();
    }

    static Stream<Arguments> notStrict() {
        return Stream.of(
                arguments(H.replace("\n", "\r\n"), ":1: expected one line feed, found a carriage return"),
                arguments(H.replace("g g b", "g  g b"), ":3: expected one blank and a token, found several blanks"),
                arguments(H.replace("g g b", "ggb"), ":3: expected one blank"),
                arguments(H.replace("g g b", "g g b "), "a blank at the end of the line"),
                arguments(H.replace("y z", "y Z"), ":7: colour 'Z' is not a lower-case letter"),
                arguments(H.replace("y z", "q z"), ":7: the matrix is not symmetric"),
                arguments(H.strip(), "found the end of the file"),
                arguments(H_OPEN, "expected the final 0"),
                arguments(H + "\n", "an empty line after it"),
                arguments(H + "The end\n", ":9: text follows the end mark"),
                arguments("\uFEFF" + H, "byte-order mark"),
                arguments("\n" + H, "starts with a blank or an empty line"),
                arguments("Title\n" + H, "a title or comment"),
                arguments("51 1 2 3\n" + ("a ".repeat(50) + "a\n").repeat(51) + "0\n", "the contest allows 50"),
                arguments(P + P, ":6: a further case"),
                arguments("9 " + P, ":1: expected one line feed"),
                arguments(P.replace("1 9", "9 9"), ":4: edge 9 9 is a loop"),
                arguments(P.replace("1 9", "2 1"), ":4: edge 2 1 is repeated"),
                arguments(P.replace("1 9", "01 9"), "a leading zero"));
    }

    @ParameterizedTest
    @MethodSource("notStrict")
    void strictRefusesWhatTheContestNeverWrites(String text, String message) {
        Cli.pipe(text.getBytes(UTF_8), "answer").expect(0);
        assertThat(Cli.pipe(text.getBytes(UTF_8), "answer", "--strict")
                        .expect(1)
                        .err())
                .contains(message);
    }
}
