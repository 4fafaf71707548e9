package bitwalk.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.testing.Cases;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class BitwalkTest {
    private final Bitwalk bitwalk = new Bitwalk();

    @Test
    void answersEachCase() {
        assertThat(bitwalk.solve(Cases.HIKE))
                .containsExactly(
                        new Answer("hike", OptionalInt.of(2), "2", List.of()),
                        new Answer("hike", OptionalInt.empty(), "impossible", List.of()));
        assertThat(bitwalk.solveWithPaths(Cases.PUZZLE).get(0).path())
                .containsExactly(new Answer.Step(1, 1), new Answer.Step(2, 2));
    }

    @Test
    void aCaseAfterTheEndMarkIsRefusedAndOtherTextIsAWarning() {
        assertThatThrownBy(() -> bitwalk.solve("1 1 1 1\na\n0\n1 1 1 1\na\n0\n"))
                .isInstanceOf(UnansweredCaseException.class)
                .hasMessageStartingWith("line 4: a case follows the end mark on line 3");
        assertThat(bitwalk.solve("1 1 1 1\na\n0\nThe end\n")).hasSize(1);
        assertThat(bitwalk.warnings()).singleElement().asString().startsWith("line 4: text follows the end mark");
        bitwalk.solve(Cases.HIKE);
        assertThat(bitwalk.warnings()).isEmpty();
    }

    @Test
    void readsBoardsOnlyWhenTheyAreNamed() {
        assertThat(bitwalk.solveWithPaths("1 2 0 3", "board"))
                .containsExactly(new Answer("board", OptionalInt.of(1), "1", List.of(new Answer.Step(3, 3))));
        assertThat(bitwalk.solve("0 1 2 3", "board-empty-first").get(0).text()).isEqualTo("0");
        assertThatThrownBy(() -> bitwalk.solve("1 2 0 3")).isInstanceOf(UnansweredCaseException.class);
    }

    @Test
    void givesUpOnACasePastItsLimitAndSolvesTheNext() {
        Bitwalk hasty = new Bitwalk(Duration.ofMillis(5));
        assertThatThrownBy(() -> hasty.solve(Cases.ENDLESS_BOARD, "board"))
                .isInstanceOf(UnansweredCaseException.class)
                .hasMessageStartingWith("line 1: the search needs more than 0.005 s; a solution has at least");
        assertThat(hasty.solve(Cases.NEAR_BOARD, "board").get(0).text()).isEqualTo("1");
        assertThatThrownBy(() -> new Bitwalk(Duration.ZERO)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void namesTheLineOfABadCase() {
        assertThatThrownBy(() -> bitwalk.solve("1\n0 2\n1 2 3 4 5 6 7 8"))
                .isInstanceOf(UnansweredCaseException.class)
                .hasMessage("line 2: vertex 0 is out of range; vertices count from 1 to 9");
    }
}
