package bitwalk.problem;

import java.util.List;

/**
 * What a solver found.
 *
 * @param moves the fewest moves, or -1 if the goal can't be reached
 * @param states how many states the search marked as seen
 * @param path a shortest sequence of moves; empty unless it was asked for
 */
public record SearchResult(int moves, long states, List<Move> path) {
    /** Spelled once, so that rows share their answers' texts. */
    private static final String[] SPELLED = new String[1024];

    /** The search stopped so that it can be {@linkplain bitwalk.search.Deadline#divideAfter divided}. */
    public static final SearchResult UNFINISHED = new SearchResult(-2, 0, List.of());

    public static SearchResult impossible(long states) {
        return new SearchResult(-1, states, List.of());
    }

    public boolean isFinished() {
        return moves != UNFINISHED.moves;
    }

    public boolean isPossible() {
        return moves >= 0;
    }

    public String movesText() {
        if (moves >= SPELLED.length) {
            return Integer.toString(moves);
        }
        if (SPELLED[moves] == null) {
            SPELLED[moves] = Integer.toString(moves);
        }
        return SPELLED[moves];
    }

    /** The path as {@code PIECE:VERTEX}, separated by blanks. */
    public String pathText() {
        StringBuilder text = new StringBuilder();
        for (Move move : path) {
            text.append(text.isEmpty() ? "" : " ")
                    .append(move.piece())
                    .append(':')
                    .append(move.vertex());
        }
        return text.toString();
    }
}
