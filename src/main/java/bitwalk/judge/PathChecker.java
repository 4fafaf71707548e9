package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.Replay;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Replays the moves that follow an answer on its line, as {@code PIECE:VERTEX}. */
final class PathChecker {
    private static final Pattern MOVE = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    private PathChecker() {}

    /** Holds the rest of the line against the printed answer. Whether that is the least is for the comparison to say. */
    static @Nullable String fault(Case posed, String got, boolean saysImpossible, OutputTokens tokens) {
        List<Move> path = new ArrayList<>();
        String unreadable = null;
        while (tokens.hasMoreOnLine()) {
            String word = tokens.word();
            Matcher move = MOVE.matcher(word);
            if (unreadable == null && move.matches()) {
                path.add(new Move(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2))));
            } else if (unreadable == null) {
                unreadable = "move " + (path.size() + 1) + ", '" + Printable.of(StringUtils.abbreviate(word, 24))
                        + "', is not of the form PIECE:VERTEX";
            }
        }
        if (saysImpossible) {
            return path.isEmpty() && unreadable == null ? null : "the line goes on after '" + got + "'";
        }
        Replay replay = posed.replay(path);
        if (replay instanceof Replay.Illegal illegal) {
            Move move = path.get(illegal.index());
            return "move " + (illegal.index() + 1) + ", " + move.piece() + ":" + move.vertex() + ", is illegal: "
                    + illegal.why();
        }
        if (unreadable != null) {
            return unreadable;
        }
        if (!((Replay.Legal) replay).endsAtGoal()) {
            return path.isEmpty()
                    ? "no moves follow the answer on its line"
                    : "the path ends short of the goal, after " + moves(path);
        }
        return got.equals(Integer.toString(path.size()))
                ? null
                : "the path has " + moves(path) + ", but the answer before it is " + Printable.of(got);
    }

    private static String moves(List<Move> path) {
        return path.size() == 1 ? "1 move" : path.size() + " moves";
    }
}
