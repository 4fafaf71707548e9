package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Replay;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Each answer is followed on its line by that many moves, as {@code PIECE:VERTEX}, which must lead to the goal. */
public record PathChecker(Spelling spelling) implements Checker {
    private static final Pattern MOVE = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    @Override
    public List<Judgement> judge(Attempt attempt, Problem problem, List<Case> cases, List<String> expected) {
        return Printout.judge(
                attempt, expected, spelling, (index, got, tokens) -> fault(problem, cases.get(index), got, tokens));
    }

    /** Holds the rest of the line against the printed answer. Whether that is the least is for the comparison to say. */
    private @Nullable String fault(Problem problem, Case posed, String got, OutputTokens tokens) {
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
        if (spelling.matches(got, problem.impossibleText())) {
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
