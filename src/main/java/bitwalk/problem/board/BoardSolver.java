package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;

/** Has one of the puzzle's solvers solve a board, and gives the path in the board's own numbers. */
record BoardSolver(Solver puzzles) implements Solver {
    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        BoardCase board = (BoardCase) posed;
        SearchResult solution = puzzles.solve(board.puzzle(), withPath);
        return solution.path().isEmpty()
                ? solution
                : new SearchResult(
                        solution.moves(),
                        solution.states(),
                        solution.path().stream()
                                .map(move -> renamed(move, board.goal(), board.vertices()))
                                .toList());
    }

    @Override
    public void trim() {
        puzzles.trim();
    }

    private static Move renamed(Move move, Goal goal, int cells) {
        return new Move(goal.renamedTile(move.piece(), cells), goal.renamedCell(move.vertex() - 1, cells) + 1);
    }
}
