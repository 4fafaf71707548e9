package bitwalk.problem.board;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.search.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Breadth-first search from the start, straight from the rules, for boards that are too large for the puzzle's.
 *
 * <p>Cost: O(n) for each move of every state that is nearer than the goal, all of which it keeps.
 */
public record SlowBoardSearch(Budget budget) implements Solver {
    private static final int BYTES_PER_STATE = 100;

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        BoardCase start = (BoardCase) posed;
        Map<BoardCase, BoardCase> cameFrom = new HashMap<>(Map.of(start, start));
        for (Queue<BoardCase> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); queue.remove()) {
            BoardCase board = queue.element();
            if (board.equals(start.grid().solved())) {
                Deque<Move> path = new ArrayDeque<>();
                for (BoardCase at = board; !at.equals(start); at = requireNonNull(cameFrom.get(at))) {
                    int cell = requireNonNull(cameFrom.get(at)).cellOf(0);
                    path.addFirst(new Move(at.tileOn(cell), cell + 1));
                }
                return new SearchResult(path.size(), cameFrom.size(), withPath ? List.copyOf(path) : List.of());
            }
            budget.memory().require((BYTES_PER_STATE + 4L * board.vertices()) * cameFrom.size());
            budget.deadline().spend(board.vertices());
            board.movableTiles().stream()
                    .map(board::slid)
                    .filter(next -> cameFrom.putIfAbsent(next, board) == null)
                    .forEach(queue::add);
        }
        return SearchResult.impossible(cameFrom.size());
    }
}
