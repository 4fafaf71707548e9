package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Grid;

/** Has one of the puzzle's solvers solve a board, and gives the path in the board's own numbers. */
record BoardSolver(Solver puzzles) implements Solver {
    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        Grid grid = ((BoardCase) posed).grid();
        SearchResult solution = puzzles.solve(grid.puzzleOf((BoardCase) posed), withPath);
        return solution.path().isEmpty()
                ? solution
                : new SearchResult(
                        solution.moves(),
                        solution.states(),
                        solution.path().stream().map(grid::moveOf).toList());
    }

    @Override
    public void trim() {
        puzzles.trim();
    }
}
