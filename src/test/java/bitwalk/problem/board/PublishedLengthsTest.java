package bitwalk.problem.board;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.api.Bitwalk;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * 15-puzzles beyond the reach of the reference solver. They are instances 1, 2, 3, 17 and 88 of R. E. Korf, "Depth-first
 * iterative-deepening: an optimal admissible tree search" (1985), with the lengths given there.
 */
class PublishedLengthsTest {
    @ParameterizedTest
    @CsvSource({
        "57, 14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3",
        "55, 13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6",
        "59, 14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15",
        "66, 15 14 0 4 11 1 6 13 7 5 8 9 3 2 10 12",
        "65, 15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4"
    })
    void theAnswerIsThePublishedLength(String length, String tiles) {
        assertThat(new Bitwalk().solve(tiles + "\n", "board-empty-first"))
                .singleElement()
                .satisfies(answer -> assertThat(answer.text()).isEqualTo(length));
    }
}
