package bitwalk.problem.puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.PuzzleReference;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.testing.Cases;
import org.junit.jupiter.api.Test;

class DetourSearchTest {
    /** One search meets graphs of all sizes and densities, some of them disconnected. */
    @Test
    void whereItDoesNotGiveUpItAgreesWithTheReference() {
        DetourSearch search = new DetourSearch();
        Solver reference = new PuzzleReference(Cases.ample());
        Dice dice = new Dice(1);
        int answered = 0;
        for (int round = 0; round < 1500; round++) {
            int n = dice.between(2, 9);
            PuzzleCase puzzle = PuzzleProfiles.solvableStart(
                    dice, RandomGraphs.random(dice, n, dice.between(1, Graph.mostEdges(n))));
            if (search.solve(puzzle, false) != null) {
                Cases.assertSolves((posed, withPath) -> search.solve(puzzle, withPath), reference, puzzle);
                answered++;
            }
        }
        assertThat(answered).isBetween(1000, 1499);
    }

    @Test
    void onSixteenVerticesItAgreesWithThePatternDatabases() {
        Dice dice = new Dice(2);
        int answered = 0;
        for (int round = 0; round < 30; round++) {
            PuzzleCase puzzle = Puzzles.scrambled(dice, RandomGraphs.random(dice, 16, dice.between(70, 120)), 12);
            SearchResult found = new DetourSearch().solve(puzzle, true);
            if (found != null && found.moves() > 0) {
                assertThat(found.moves())
                        .isEqualTo(LargeSearches.deepening(puzzle, false, Cases.ample())
                                .moves());
                assertThat(puzzle.isSolvedBy(found.path())).isTrue();
                answered++;
            }
        }
        assertThat(answered).isGreaterThan(10);
    }
}
