package bitwalk.problem.board;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Grid;
import bitwalk.problem.puzzle.search.LargeSearches;
import bitwalk.problem.puzzle.search.pattern.IdaStar;
import bitwalk.search.Budget;
import java.util.ArrayList;
import java.util.List;

/** Hands a board of up to 16 cells to the puzzle's solver, and a wider one to {@link IdaStar}. The path is in the board's own numbers. */
record BoardSolver(Solver puzzles, Budget budget) implements Solver {

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        BoardCase board = (BoardCase) posed;
        Grid grid = board.grid();
        if (grid.isWide()) {
            return solveWide(board, withPath);
        }
        SearchResult solution = puzzles.solve(grid.puzzleOf(board), withPath);
        if (solution.path().isEmpty()) {
            return solution;
        }
        List<Move> path = new ArrayList<>(solution.path());
        path.replaceAll(grid::moveOf);
        return new SearchResult(solution.moves(), solution.states(), path);
    }

    private SearchResult solveWide(BoardCase board, boolean withPath) {
        if (!board.isSolvable()) {
            return SearchResult.impossible(0);
        }
        try (BoundedSearch search = bounded(board, budget.lend())) {
            return search.solve(withPath);
        }
    }

    static BoundedSearch bounded(BoardCase board, Budget budget) {
        Grid grid = board.grid();
        return grid.isWide()
                ? IdaStar.onGrid(
                        grid.contentsOf(board), grid::distance, empties -> grid.movesAlong(board, empties), budget)
                : LargeSearches.bounded(grid.puzzleOf(board), grid::moveOf, budget);
    }

    @Override
    public void trim() {
        puzzles.trim();
    }
}
