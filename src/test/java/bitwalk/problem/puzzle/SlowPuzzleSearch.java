package bitwalk.problem.puzzle;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntUnaryOperator;

/**
 * Breadth-first search from the start, straight from the rules. A position is a string with a character for each vertex.
 *
 * <p>Cost: O(n) for each move of at most n! states, all of which it keeps.
 */
public final class SlowPuzzleSearch implements Solver {
    private static final char EMPTY = '0';
    private static final int BYTES_PER_STATE = 120;

    private final Budget budget;

    public SlowPuzzleSearch(Budget budget) {
        this.budget = budget;
    }

    @Override
    public SearchResult solve(Case posed, boolean withPath) {
        PuzzleCase puzzle = (PuzzleCase) posed;
        int n = puzzle.vertices();
        String start = position(n, vertex -> Position.pieceOn(puzzle.start(), vertex));
        String goal = position(n, vertex -> (vertex + 1) % n);
        Map<String, String> cameFrom = new HashMap<>(Map.of(start, start));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String position = queue.remove();
            if (position.equals(goal)) {
                List<Move> path = pathTo(goal, start, cameFrom);
                return new SearchResult(path.size(), cameFrom.size(), withPath ? path : List.of());
            }
            budget.memory().require((long) BYTES_PER_STATE * cameFrom.size());
            budget.deadline().spend(n);
            int empty = position.indexOf(EMPTY);
            for (int vertex = 0; vertex < n; vertex++) {
                if (puzzle.graph().joins(vertex, empty)) {
                    char[] slid = position.toCharArray();
                    slid[empty] = slid[vertex];
                    slid[vertex] = EMPTY;
                    String next = new String(slid);
                    if (cameFrom.putIfAbsent(next, position) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return SearchResult.impossible(cameFrom.size());
    }

    private static String position(int n, IntUnaryOperator pieceOn) {
        char[] position = new char[n];
        for (int vertex = 0; vertex < n; vertex++) {
            position[vertex] = (char) (EMPTY + pieceOn.applyAsInt(vertex));
        }
        return new String(position);
    }

    private static List<Move> pathTo(String goal, String start, Map<String, String> cameFrom) {
        Deque<Move> path = new ArrayDeque<>();
        for (String position = goal; !position.equals(start); ) {
            String before = requireNonNull(cameFrom.get(position));
            int target = before.indexOf(EMPTY);
            path.addFirst(new Move(position.charAt(target) - EMPTY, target + 1));
            position = before;
        }
        return List.copyOf(path);
    }
}
