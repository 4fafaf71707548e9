package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Replay;
import bitwalk.text.Printable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A line that claims a solution, replayed. It has moves as {@code PIECE:VERTEX} or as letters, with or without their number before
 * them. Whether that is the least is for the comparison to say.
 *
 * @param answer what it says in place of an answer: its first word, or else how many moves it has
 * @param fault why its moves don't bear that out
 */
public record ClaimedPath(String answer, @Nullable String fault) {
    private static final Pattern PAIR = Pattern.compile("(\\d{1,9}):(\\d{1,9}),?");
    private static final Pattern LETTERS = Pattern.compile("[UDLRudlr][UDLRudlr,]*");

    /** Whether a word is written like a part of a path. */
    public static boolean isMove(String word) {
        return PAIR.matcher(word).matches() || LETTERS.matcher(word).matches();
    }

    /** There is at least one word. */
    static ClaimedPath of(Problem problem, Case posed, List<String> words) {
        String first = words.get(0);
        if (first.equalsIgnoreCase(problem.impossibleText())) {
            return new ClaimedPath(first, words.size() == 1 ? null : "the line goes on after '" + first + "'");
        }
        boolean counted = first.matches("\\d+");
        List<String> given = words.subList(counted ? 1 : 0, words.size());
        boolean inLetters = problem.hasLetters()
                && !given.isEmpty()
                && LETTERS.matcher(given.get(0)).matches();
        List<String> readable = given.stream()
                .takeWhile((inLetters ? LETTERS : PAIR).asMatchPredicate())
                .toList();
        String letters = String.join("", readable).replace(",", "").toUpperCase(Locale.ROOT);
        List<String> moves = inLetters ? List.of(letters.split("")) : readable;
        Replay replay = inLetters
                ? requireNonNull(posed.replayLetters(letters))
                : posed.replay(readable.stream().map(ClaimedPath::moveOf).toList());
        String answer = counted || moves.isEmpty() ? first : Integer.toString(moves.size());
        if (replay instanceof Replay.Illegal illegal) {
            return new ClaimedPath(
                    answer,
                    "move " + (illegal.index() + 1) + ", " + moves.get(illegal.index()) + ", is illegal: "
                            + illegal.why());
        }
        if (readable.size() < given.size()) {
            return new ClaimedPath(
                    answer,
                    "move " + (moves.size() + 1) + ", '"
                            + Printable.of(StringUtils.abbreviate(given.get(readable.size()), 24))
                            + "', is not of the form PIECE:VERTEX"
                            + (problem.hasLetters() ? ", nor made of U, D, L and R" : ""));
        }
        String count = moves.size() == 1 ? "1 move" : moves.size() + " moves";
        if (!((Replay.Legal) replay).endsAtGoal()) {
            return new ClaimedPath(
                    answer,
                    moves.isEmpty()
                            ? "no moves follow the answer on its line"
                            : "the path ends short of the goal, after " + count);
        }
        return new ClaimedPath(
                answer,
                answer.equals(Integer.toString(moves.size()))
                        ? null
                        : "the path has " + count + ", but the answer before it is " + answer);
    }

    private static Move moveOf(String word) {
        String[] numbers = word.split("[:,]", -1);
        return new Move(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }
}
