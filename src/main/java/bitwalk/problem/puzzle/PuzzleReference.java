package bitwalk.problem.puzzle;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.reference.SlidingPuzzles;
import bitwalk.search.Budget;
import java.util.List;
import java.util.stream.IntStream;

/** The reference solver. It gives no path. */
public record PuzzleReference(Budget budget) implements Solver {
    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        PuzzleCase puzzle = (PuzzleCase) posed;
        int[] contents = IntStream.range(0, puzzle.vertices())
                .map(vertex -> Position.pieceOn(puzzle.start(), vertex))
                .toArray();
        return new SearchResult(
                new SlidingPuzzles(contents.length, puzzle.graph()::joins).distance(contents, budget), 0, List.of());
    }
}
