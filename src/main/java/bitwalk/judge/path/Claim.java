package bitwalk.judge.path;

import bitwalk.problem.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A claimed solution, replayed.
 *
 * @param outcome as if no shorter solution were known; see {@link #against}
 * @param answer what it says in place of an answer: how many moves it has, or else its first word
 * @param path its legal moves, up to the first that is not
 * @param moves how many it has in all; null unless they can be read
 * @param why what is wrong with it, if it is no solution
 * @param solvesOtherWay whether it is no solution, but would be one with each letter turned round
 */
public record Claim(
        PathOutcome outcome,
        String answer,
        List<Move> path,
        @Nullable Integer moves,
        @Nullable String why,
        boolean solvesOtherWay) {
    static Claim unreadable(String answer, String why) {
        return new Claim(PathOutcome.UNREADABLE, answer, List.of(), null, why, false);
    }

    /** Given the fewest moves, or -1. A solution that is shorter than those gets no outcome that is right. */
    public PathOutcome against(int fewest) {
        return outcome == PathOutcome.IMPOSSIBLE && fewest >= 0
                ? PathOutcome.GAVE_UP
                : outcome == PathOutcome.SHORTEST && path.size() != fewest ? PathOutcome.LONGER : outcome;
    }

    /** Counts from 1. */
    public @Nullable Integer firstBadMove() {
        return outcome == PathOutcome.ILLEGAL ? path.size() + 1 : null;
    }

    boolean solves() {
        return outcome == PathOutcome.SHORTEST;
    }
}
