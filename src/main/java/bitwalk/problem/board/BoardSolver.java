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

/** Has the puzzle's solver solve a board of up to 16 cells, and gives the path in the board's own numbers. */
record BoardSolver(Solver puzzles, Budget budget) implements Solver {

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        Grid grid = ((BoardCase) posed).grid();
        if (grid.isWide()) {
            return solveWide((BoardCase) posed, withPath, budget);
        }
        SearchResult solution = puzzles.solve(grid.puzzleOf((BoardCase) posed), withPath);
        if (solution.path().isEmpty()) {
            return solution;
        }
        List<Move> path = new ArrayList<>(solution.path());
        path.replaceAll(grid::moveOf);
        return new SearchResult(solution.moves(), solution.states(), path);
    }

    private static SearchResult solveWide(BoardCase board, boolean withPath, Budget budget) {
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
