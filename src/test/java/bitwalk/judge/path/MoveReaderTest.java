package bitwalk.judge.path;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.problem.board.Board;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveReaderTest {
    private static final String BOARD = "1 2 3 4 0 6 7 5 8";

    private static Entry board(String text) throws IOException {
        return Cases.read(text, new ReadOptions("board", false, false)).get(0);
    }

    private static Claim read(MoveReader reader, String board, String text) throws IOException {
        return reader.read(new Board(), board(board).value(), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DR",
                "d r",
                "DR.",
                "**DR**",
                "`D`, `R`",
                "Down, right!",
                "\u2193\u2192",
                "\u2B07\uFE0F \u27A1\uFE0F",
                "down -> right",
                "down \u2192 right",
                "D-R",
                "**1.** Down\n**2.** Right",
                "1. down 2. right",
                "+ D\n+ R",
                "<DR>",
                "['D', 'R']",
                "[5, 8]",
                "(5, 8)",
                "5 8",
                "5.0, 8.0",
                "2 5 8",
                "2: DR",
                "(2) DR",
                "2 moves: [5, 8]",
                "2\nDR",
                "5:5 8:8",
                "2 5:5, 8:8",
                "- down\n- right",
                "1. Down\n2. Right",
                "```text\nDR\n```",
                "\"DR\""
            })
    void everySpellingOfAShortestSolutionIsOne(String text) throws IOException {
        assertThat(read(MoveReader.STORED, BOARD, text).against(2)).isEqualTo(PathOutcome.SHORTEST);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "UDDR|LONGER|4||",
                "DD|ILLEGAL|2|2|move 2, D, is illegal: the empty cell would leave the board",
                "5 1|ILLEGAL|2|2|move 2, 1, is illegal: the tile is on cell 1, which is not next to 8",
                "D|UNFINISHED|1||the path is not at the goal after its 1 move",
                "[]|UNFINISHED|0||the path is not at the goal after its 0 moves",
                "DRL|UNFINISHED|3||the path is at the goal after 2 moves, and then leaves it",
                "Unsolvable.|GAVE_UP|||",
                "_-1_|GAVE_UP|||",
                "-1.0|GAVE_UP|||",
                "2|UNREADABLE|||no moves follow the answer",
                "3 DR|UNREADABLE|||the path has 2 moves, but the answer before it is 3",
                "Left as an exercise|UNREADABLE|||'as' is no move like those before it",
                "...|UNREADABLE|||there is no move in the answer",
                "99999999999|UNREADABLE|||'99999999999' is no move"
            })
    void eachFaultHasItsOutcome(String text, PathOutcome outcome, Integer moves, Integer firstBad, String why)
            throws IOException {
        Claim claim = read(MoveReader.STORED, BOARD, text);
        assertThat(Arrays.asList(claim.against(2), claim.moves(), claim.firstBadMove(), claim.why()))
                .containsExactly(outcome, moves, firstBad, why);
    }

    @Test
    void aFirstNumberThatCouldBeACountMayBeATile() throws IOException {
        assertThat(read(MoveReader.STORED, "1 0 2 4 5 3 7 8 6", "2 3 6").against(3))
                .isEqualTo(PathOutcome.SHORTEST);
    }

    @Test
    void lettersOfTheOtherWayAreNoticed() throws IOException {
        assertThat(read(MoveReader.STORED, BOARD, "UL").solvesOtherWay()).isTrue();
        assertThat(read(MoveReader.STORED, BOARD, "UR").solvesOtherWay()).isFalse();
        assertThat(read(new MoveReader(true, true, null), BOARD, "up left").against(2))
                .isEqualTo(PathOutcome.SHORTEST);
    }

    @Test
    void theLastMatchIsExtracted() throws IOException {
        MoveReader reader = new MoveReader(true, false, Pattern.compile("<a>(.*?)</a>"));
        assertThat(read(reader, BOARD, "<a>UU</a>, no, <a>DR</a>").against(2)).isEqualTo(PathOutcome.SHORTEST);
        assertThat(read(reader, BOARD, "DR").why()).isEqualTo("--extract matches nothing");
        assertThat(read(new MoveReader(true, false, Pattern.compile("((?:[LR] ?)+)")), BOARD, "L R ".repeat(100_000))
                        .why())
                .contains("too long");
    }
}
