package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Grid;
import bitwalk.reference.SlidingPuzzles;
import bitwalk.search.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The reference solver. It gives no path. */
final class BoardReference implements Solver {
    private final Budget budget;
    private final Map<Grid, SlidingPuzzles> grids = new HashMap<>();

    BoardReference(Budget budget) {
        this.budget = budget;
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        BoardCase board = (BoardCase) posed;
        SlidingPuzzles puzzles = grids.computeIfAbsent(
                board.grid(), grid -> new SlidingPuzzles(board.vertices(), (u, v) -> grid.distance(u, v) == 1));
        return new SearchResult(puzzles.distance(board.grid().contentsOf(board), budget), 0, List.of());
    }
}
