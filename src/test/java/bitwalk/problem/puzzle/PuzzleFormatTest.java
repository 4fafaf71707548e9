package bitwalk.problem.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.ReadOptions;
import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.testing.Cases;
import bitwalk.text.BadInputException;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick ways to pass and to write a case must agree with the plain ones. */
class PuzzleFormatTest {
    private static final String DAMAGE = "0123456789  \n\n\r\t-x";

    private final Dice dice = new Dice(1);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void skipPassesOnlyWhatTheReaderPassesToTheSamePlace(boolean strict) throws Exception {
        TokenReader tokens = new TokenReader(strict);
        int skippedDespiteDamage = 0;
        for (int round = 0; round < 20_000; round++) {
            int n = dice.below(4) == 0 ? dice.between(2, 12) : PuzzleCase.CONTEST_VERTICES;
            int damages = dice.below(3);
            String text = damaged(plainText(randomCase(n)), damages) + plainText(randomCase(9));

            boolean skipped = skips(open(tokens, text));

            if (damages == 0) {
                assertThat(skipped).as(text).isEqualTo(n == PuzzleCase.CONTEST_VERTICES);
            }
            if (skipped) {
                Mark end = tokens.mark();
                new PuzzleFormat().read(open(tokens, text));
                assertThat(tokens.mark()).as(text).isEqualTo(end);
                skippedDespiteDamage += Math.min(1, damages);
            }
        }
        assertThat(skippedDespiteDamage).isGreaterThan(100);
    }

    @Test
    void aCaseIsWrittenAsThePlainWaySpellsItAndReadsBack() throws IOException {
        for (int round = 0; round < 2_000; round++) {
            PuzzleCase puzzle = randomCase(dice.between(PuzzleCase.MIN_VERTICES, PuzzleCase.MAX_VERTICES));

            assertThat(new PuzzleFormat().write(List.of(puzzle))).isEqualTo(plainText(puzzle));
            assertThat(Cases.read(plainText(puzzle), ReadOptions.DEFAULT).get(0).value())
                    .isEqualTo(puzzle);
        }
    }

    private PuzzleCase randomCase(int n) {
        return PuzzleProfiles.randomStart(dice, RandomGraphs.random(dice, n, dice.between(0, Graph.mostEdges(n))));
    }

    /** Each damage inserts, deletes or replaces a character. */
    private String damaged(String text, int damages) {
        StringBuilder changed = new StringBuilder(text);
        for (int i = 0; i < damages; i++) {
            int at = dice.below(changed.length());
            int from = dice.below(DAMAGE.length());
            changed.replace(at, at + dice.below(2), DAMAGE.substring(from, from + dice.below(2)));
        }
        return changed.toString();
    }

    private static String plainText(PuzzleCase puzzle) {
        int n = puzzle.vertices();
        List<Graph.Edge> edges = puzzle.graph().edges();
        return (n == PuzzleCase.CONTEST_VERTICES ? "" : n + " ")
                + edges.size()
                + "\n"
                + edges.stream()
                        .map(edge -> (edge.low() + 1) + " " + (edge.high() + 1) + "\n")
                        .collect(Collectors.joining())
                + IntStream.range(1, n)
                        .mapToObj(piece -> String.valueOf(Position.vertexOf(puzzle.start(), piece) + 1))
                        .collect(Collectors.joining(" ", "", "\n"));
    }

    private static TokenReader open(TokenReader tokens, String text) throws IOException {
        tokens.open(new ByteArrayInputStream(text.getBytes(UTF_8)), Mark.START);
        assertThat(tokens.hasNext()).isTrue();
        return tokens;
    }

    private static boolean skips(TokenReader tokens) throws IOException {
        try {
            return new PuzzleFormat().skip(tokens) > 0;
        } catch (BadInputException e) {
            return false;
        }
    }
}
