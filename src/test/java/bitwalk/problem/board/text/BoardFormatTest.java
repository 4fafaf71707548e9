package bitwalk.problem.board.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.testing.Cases;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFormatTest {
    private static final ReadOptions BOARDS = new ReadOptions("board", false, false);
    private static final ReadOptions STRICT = new ReadOptions("board", true, false);

    /** In a file, '/' is a line end. A valid board is shown as its size and its tiles in hexadecimal. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/0 1 3/5 2 6/4 7 8                         | 3x3:013526478
            3/ 0  1  3 // 5  2  6 / 4  7  8//           | 3x3:013526478
            2 3/1 2 3/4 x 5/2/1 _/3 2                   | 2x3:123405 2x2:1032
            3,,/1,2,3/4, 5, 6,/7 ,8 ,X                  | 3x3:123456780
            ,/2,,/1,2,/3,0,/,,/2,,/1,2,/0,3,/,,         | 2x2:1230 2x2:1203
            '#N,1,2,0/1,2,3,0'                          | invalid 2x2:1230
            NaN,1,2,0/1,2,3,0/```                       | invalid 2x2:1230
            1/0/1 1/x/1 3/1 0 2/3 1/1/0/2               | 1x1:0 1x1:0 1x3:102 3x1:102
            3 2/0 1/2 3/4 5                             | 3x2:012345
            1 2/0 1/1 2/1 0                             | 1x2:01 1x2:10
            3 2/0 1                                     | 2x2:3201
            3 2/0 1/2 3/1 0                             | 2x2:3201 2x2:2310
            0 1/2 3//1 2 3/4 5 6/7 8 0                  | 2x2:0123 3x3:123456780
            1 2 3/4 5 6/7 8 0/1 2 3/4 5 6/7 0 8         | 3x3:123456780 3x3:123456708
            1 2 3//4 5 6//7 8 0///1 2 3//4 5 6//7 0 8   | 3x3:123456780 3x3:123456708
            1 2 3 0                                     | 2x2:1230
            1 2 3 0/0 1 2 3/1 0 2 3/3 2 1 0             | 2x2:1230 2x2:0123 2x2:1023 2x2:3210
            1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12       | 4x4:123056749ab8defc
            1 0 2 3 4 5 6 7 8/1,2,3,x                   | 3x3:102345678 2x2:1230
            x 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15       | 4x4:0123456789abcdef
            Board 1/x,1,2,3,4,5,6,7,8                   | 3x3:012345678
            2/1 2/3 0//Minimum number of moves = 0/# 7  | 2x2:1230
            2/1 1/3 0/2/1 2/3 0                         | invalid 2x2:1230
            1 2 3/4 5 5/7 8 0/0 1 2/3 4 5/6 7 8         | invalid 3x3:012345678
            1 2/3 3/1 2/3 0                             | invalid 2x2:1230
            1 2 3 3/1 2 3 0                             | invalid 2x2:1230
            1 2 3 4 5 6 7 8/1 2 3 0/1 2 y 0/1 2 0 3     | invalid 2x2:1230 invalid 2x2:1203
            1 2 3 0/l 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0 | 2x2:1230 invalid

            100000 100000/1 2                           | too_large
            0                                           | invalid
            1 2 3/4 5 6/7 8 0/10 11 9                   | 4x3:123456780ab9
            [[1,2,3],[0,4,5]]/((1, 2), (3, 0))          | 2x3:123045 2x2:1230
            [[1],[0],[2],[3]]/[[1,0,2,3]]/[1,0,2,3]     | 4x1:1023 1x4:1023 2x2:1023
            [1 2 3 4 5 6 7 8; 9 10 11 12 13 14 15 0]    | 2x8:123456789abcdef0
            1;2;3;4;5;6;7;-;8/1 2 3, 4 5 6, 7 . 8       | 3x3:123456708 3x3:123456708
            [[1,2,3,4],[5,6],[7,0,8]]                   | invalid
            [[1 2 3]/ [4 5 6]/ [7 0 8]]                 | 3x3:123456708
            [/[1,2,3,0],/[1,2,0,3]/]                    | 2x2:1230 2x2:1203
            3 # side/1 2 3/# middle/4 5 6/7 0 8#last    | 3x3:123456708
            012345678/1234x6758/123 045                 | 3x3:012345678 3x3:123406758 2x3:123045
            123/456/708/123/456/078                     | 3x3:123456708 3x3:123456078
            2 3/123/045/3/123456708                     | 2x3:123045 3x3:123456708
            123456708/12345678/123456708                | 3x3:123456708 invalid 3x3:123456708
            8 1 2 3 4 5 6 7 0 8/9 1 2 3 4 5 6 0 7 8     | 3x3:123456708 3x3:123456078
            1 2 3 4 5 6 7 0 8 1/1 2 3 4 5 6 0 7 8 2     | 3x3:123456708 3x3:123456078
            1. 123456708 1/2. 123456078 2               | 3x3:123456708 3x3:123456078
            1 2 3 4 5 6 7 0 8 1                         | invalid
            4 1 2 3 0 5                                 | invalid
            3/1 2 3 4 5 6 7 0 8/2 3/1 2 3 0 4 5         | 3x3:123456708 2x3:123045
            1 2 3/0 4 5//1 2/3 4/0 5                    | 2x3:123045 3x2:123405
            1 2 3/4 5 0//1 2 3/4 5 6/7 0 8              | invalid
            0,1,2,3/1,2,3,0                             | invalid
            0,1,2,3                                     | 2x2:0123
            [1, 2, 3, -1, 5, 6, 4, 7, 8]/[-1, 1, 2, 3]  | 3x3:123056478 2x2:0123
            -1 1 2/3 4 5/6 7 8                          | 3x3:012345678
            2 1 3 4 5 6 7 8 0 -1/1 2 3 4 5 6 7 0 8 1    | 3x3:213456780 3x3:123456708
            3 2/0 1/4 5                                 | invalid
            2 3/1 0/4 5 2                               | invalid
            3 2/1 0/4 5/3 2/1 0/2 3/4 5                 | invalid
            3 1/1/0/2/1 2/3 0                           | invalid
            4 5 6/7 8 0/1 2 3/4 5 6/7 0 8               | invalid
            4 5 6/7 8 0//1 2 3/4 5 6/7 0 8              | invalid
            1 2 3 0/1 2 3 0/5 6 7 4/9 10 11 8           | invalid
            4 5 6 7 8 9 10 11 12 13 14 15/1 2 3 0       | invalid
            2/1 2/3 0/1 2 3 0                           | 2x2:1230 invalid
            1 2 0 3/1 2 0 3/1 2 0 3/1 2 0 3/1 2 3 0/5 6 7 4 | 2x2:1203 2x2:1203 2x2:1203 2x2:1203 invalid
            0 1/2 3/3 2/0 1/2 3/4 5                     | 2x2:0123 invalid
            """)
    void eachLayoutIsReadAsItIsMeant(String file, String boards) throws IOException {
        assertThat(shown(read(file, BOARDS))).containsExactly(boards.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/1 2 3/4 5 5/7 8 0     | 3: tile 5 is repeated, and tile 6 is missing
            3/1 2 3/4 5 6/7 8 9     | 4: tile 9 is out of range for a board of 9 cells, and the empty cell is missing
            1 x 3 _                 | 1: the empty cell is repeated, and tile 2 is missing
            3/1 2 3/4 5/7 8 0       | 3: expected 3 tiles in row 2 of a board of 3 by 3, found 2; the rest
            3/1 2 3/4 5 6           | 3: expected row 3 of a board of 3 by 3, found the end of the file
            1,2,3/4,,6/7,8,5        | 2: expected a tile, or 0, -1, x, _, - or . for the empty cell, found nothing before a comma
            2/1 2/3 -2              | 3: expected a tile, or 0, -1, x, _, - or . for the empty cell, found '-2'
            3 2/0 1/4 5             | 3: expected row 3 of a board of 3 by 2
            5000/1 2                | 1: a board of 5000 by 5000; the limit is 100 cells
            """)
    void aFaultHasItsLineAndCause(String file, String message) throws IOException {
        assertThat(read(file, BOARDS).get(0).fault().in("f")).startsWith("f:" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2/3 0/        | the board has no size line
            2/1 2/3 x/      | 0 for the empty cell
            2/1,2/3,0/      | single blanks
            2/1  2/3 0/     | several blanks
            2/1 2/03 0/     | no leading zero
            2/1 2//3 0/     | an empty line after it
            2/1 2/3 0       | the end of the file
            2/1 2/3 0/Done/ | text follows the last case
            """)
    void strictTakesOnlyTheLayoutThatIsGenerated(String file, String cause) throws IOException {
        assertThat(shown(read(file, BOARDS))).containsExactly("2x2:1230");
        assertThat(read(file, STRICT))
                .last()
                .satisfies(entry -> assertThat(entry.fault().cause()).contains(cause));
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 16, 25})
    void aLargeBoardIsSteppedOverInEveryLayout(int side) throws IOException {
        List<String> rows = IntStream.range(0, side)
                .mapToObj(row -> IntStream.range(row * side, (row + 1) * side)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(",")))
                .toList();
        for (String file : List.of(
                side + "/" + String.join("/", rows) + "/2/1 2/3 0",
                String.join("/", rows) + "/1 2/3 0",
                String.join(",", rows) + "/1 2 3 0")) {
            assertThat(shown(read(file, new ReadOptions("board", false, false, 0, false, false))))
                    .containsExactly("too_large", "2x2:1230");
        }
    }

    @Test
    void textAfterTheLastBoardIsAWarningButTextBetweenBoardsIsAFault() throws IOException {
        CaseReader reader = new CaseReader(BOARDS);
        reader.open(Text.of("2\n1 2\n3 0\n\nsolved already\n".getBytes(UTF_8)));

        assertThat(reader.next().value()).isNotNull();
        assertThat(reader.next()).isNull();
        assertThat(reader.warnings()).extracting(Fault::line).containsExactly(5L);
        assertThat(shown(read("2/1 2/3 0/Board two/2/1 2/3 0", BOARDS))).containsExactly("2x2:1230", "invalid");
    }

    @Test
    void packedRowsThatNeverShowWhereABoardBeginsAreRefused() throws IOException {
        assertThat(read("1 2 3/4 5 6/7 8 0/".repeat(100), BOARDS))
                .hasSize(100)
                .allMatch(entry -> entry.fault() == null);
        assertThat(read("1 2 3/4 5 6/7 8 0//".repeat(2000), BOARDS)).hasSize(2000);
        assertThat(read("1 2 3/4 5 6/7 8 0/".repeat(2000), BOARDS))
                .singleElement()
                .satisfies(entry -> assertThat(entry.fault().cause()).contains("put an empty line between the boards"));
    }

    @Test
    void whatIsGeneratedReadsBackStrictly() throws IOException {
        for (int cells = 0; cells <= 6; cells++) {
            Recipe recipe = Cases.recipe("board", "shapes", cells, 0);
            assertThat(Cases.read(Cases.file(recipe, 3000), STRICT))
                    .extracting(Entry::value)
                    .isEqualTo(IntStream.range(0, 3000).mapToObj(recipe::make).toList());
        }
    }

    /** Boards near the goal share rows, which makes borrowing likely. */
    @Test
    void aLostOrDoubledLineOrTileNeverMakesABoardThatNobodyWrote() throws IOException {
        List<String> misread = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("fuzz.files", 4000); seed++) {
            Dice dice = new Dice(seed);
            Layout.Form layout = dice.pick(List.of(Layout.Form.SIZED, Layout.Form.ROWS, Layout.Form.LINE));
            int cells = dice.pick(layout == Layout.Form.SIZED ? List.of(3, 4, 6, 8, 9, 16) : List.of(4, 9, 16));
            Recipe recipe = Cases.recipe(
                    dice.pick(List.of("board", "board-empty-first")),
                    dice.pick(List.of("near", "corner", "random")),
                    cells,
                    seed);
            List<Case> boards = IntStream.range(0, dice.between(2, 6))
                    .mapToObj(recipe::make)
                    .toList();
            String between = dice.pick(List.of("", "\n"));
            String clean =
                    boards.stream().map(board -> Boards.text(board, layout)).collect(Collectors.joining(between));
            ReadOptions options = new ReadOptions(recipe.problem().name(), false, false, 0, false, false);
            // A tiny first board that is damaged may be a valid one of another layout, as "1 3/2 0" is.
            String damaged = damaged(clean, cells < 9 ? boards.get(0).lines() : 0, dice);

            assertThat(Cases.read(clean, options))
                    .extracting(Entry::value)
                    .as(clean)
                    .isEqualTo(boards);
            // A column that has lost its size line may begin with "1" and "0", which is a whole board.
            if (Cases.read(damaged, options).stream()
                    .flatMap(entry -> Stream.ofNullable(entry.value()))
                    .anyMatch(board -> board.vertices() > 1 && !boards.contains(board))) {
                misread.add(damaged.replace('\n', '/'));
            }
        }
        assertThat(misread).isEmpty();
    }

    /** A lone line with a number beside its board is left out, since a change can make it another layout's valid line. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "# # # # # # # # #",
                "[#, #, #, #, #, #, #, #, #]",
                "[[#,#,#],[#,#,#],[#,#,#]]",
                "# # #/# # #/# # #",
                "3/# # #/# # #/# # #",
                "3/# # # # # # # # #",
                "2 3/# # #/# # #",
                "# # #/# # #",
                "#,#,#,#",
                "# # # # # # # # # # # # # # # #",
                "1 # # # # # # # # #/2 1 2 3 4 5 6 7 8 0/3 1 2 3 4 5 6 7 8 0",
                "# # # # # # # # # 7/1 2 3 4 5 6 7 8 0 0/2 1 3 4 5 6 7 8 0 -1"
            })
    void noChangeOfOneTileGivesAnotherBoard(String layout) throws IOException {
        List<String> tiles = new ArrayList<>(IntStream.range(0, layout.split("#", -1).length - 1)
                .mapToObj(Integer::toString)
                .toList());
        Random random = new Random(layout.hashCode());
        for (int round = 0; round < 20; round++) {
            Collections.shuffle(tiles, random);
            List<String> clean = shown(read(String.format(layout.replace("#", "%s"), tiles.toArray()), BOARDS));
            for (int place = 0; place < tiles.size() && !clean.contains("invalid"); place++) {
                String own = tiles.get(place);
                for (String other : List.of(
                        "-1",
                        "-2",
                        "-" + own,
                        "+" + own,
                        own + ".0",
                        "." + own,
                        own + ".",
                        own + "1",
                        "1" + own,
                        own + "9",
                        "9" + own,
                        "0" + own,
                        own + "0",
                        own + "x",
                        "_" + own,
                        "--",
                        "x",
                        "1",
                        "2",
                        "3",
                        "4",
                        "8",
                        "9",
                        "16")) {
                    List<String> changed = new ArrayList<>(tiles);
                    changed.set(place, other);
                    String file = String.format(layout.replace("#", "%s"), changed.toArray());
                    assertThat(shown(read(file, BOARDS)))
                            .as(file)
                            .allMatch(board -> !board.contains(":") || clean.contains(board));
                }
            }
        }
    }

    private static String damaged(String file, int sparedLines, Dice dice) {
        List<String> lines = new ArrayList<>(file.lines().toList());
        int at = dice.between(Math.min(sparedLines, lines.size() - 1), lines.size() - 1);
        String line = lines.get(at);
        switch (dice.below(5)) {
            case 0 -> lines.remove(at);
            case 1 -> lines.add(at, line);
            case 2 -> lines.set(at, line.replaceFirst(" ?\\d+$", ""));
            case 3 -> lines.set(at, line + " " + dice.below(4));
            default -> lines.set(at, line.replaceFirst(" (?=\\d+ \\d+ \\d+ \\d+$|\\d+$)", "\n"));
        }
        return String.join("\n", lines);
    }

    private static List<Entry> read(String file, ReadOptions options) throws IOException {
        return Cases.read(file.replace('/', '\n'), options);
    }

    private static List<String> shown(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.value() instanceof BoardCase board
                        ? board.size().rows() + "x" + board.size().columns() + ":"
                                + IntStream.range(0, board.vertices())
                                        .mapToObj(cell -> Integer.toHexString(board.tileOn(cell)))
                                        .collect(Collectors.joining())
                        : entry.fault().tooLarge() ? "too_large" : "invalid")
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3/4 0 6/7 5 8",
                "123/406/758",
                "['1', '2', '3', '4', '0', '6', '7', '5', '8']",
                "\"1\",\"2\",\"3\",\"4\",\"x\",\"6\",\"7\",\"5\",\"8\"",
                "1.0 2.0 3.0 4.0 0.0 6.0 7.0 5.0 8.0",
                "[1. 2. 3. 4. 0. 6. 7. 5. 8.]",
                "[[1. 2. 3.]\n [4. 0. 6.]\n [7. 5. 8.]]",
                "array([1, 2, 3, 4, 0, 6, 7, 5, 8], dtype=int8)",
                "array([[1, 2, 3],\n       [4, 0, 6],\n       [7, 5, 8]])",
                "(3x3) 1 2 3 4 0 6 7 5 8",
                "(3x3)\n1 2 3\n4 __ 6\n7 5 8",
                "[np.int64(1), np.int64(2), np.int64(3), np.int64(4), np.int64(0), np.int64(6), np.int64(7), np.int64(5), np.int64(8)]",
                "Made 2024/01/02\n______\n1 2 3 4 0 6 7 5 8"
            })
    void theSpellingsOfPublishedSetsGiveThePlainBoard(String text) throws IOException {
        ReadOptions options = new ReadOptions("board", false, false);
        assertThat(Cases.read(text, options))
                .extracting(Entry::value)
                .containsExactly(Cases.read("1 2 3 4 0 6 7 5 8", options).get(0).value());
    }

    @ParameterizedTest
    @CsvSource({"25, 24, '', 5 by 5", "36, 18, ., 6 by 6", "36, 18, '', 2 by 18", "100, 24, '', 10 by 10"})
    void aFlatArrayMayBeWrappedAsNumPyPrintsIt(int cells, int perLine, String point, String size) throws IOException {
        String array = IntStream.range(0, cells)
                .mapToObj(tile -> (tile == 0 ? "" : tile % perLine == 0 ? "\n " : " ") + (tile + 1) % cells + point)
                .collect(Collectors.joining("", "[", "]\n\n"));
        assertThat(Cases.read(array + array, new ReadOptions("board", false, false)))
                .extracting(entry -> ((BoardCase) entry.value()).size().toString())
                .containsExactly(size, size);
    }
}
