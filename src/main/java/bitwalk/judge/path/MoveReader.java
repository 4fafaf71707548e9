package bitwalk.judge.path;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.solve.PathNotation;
import bitwalk.text.Printable;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of claimed moves. They are letters, words or arrows for the ways, the numbers of the pieces that slide, or {@code
 * PIECE:VERTEX}. Their count may stand before them.
 *
 * @param inProse whether Markdown and a sentence's punctuation may stand around them
 * @param tileLetters whether a way is that of the tile, and not of the empty cell
 * @param extract group 1 of its last match is the answer; null if all the text is
 */
public record MoveReader(
        boolean inProse, boolean tileLetters, @Nullable Pattern extract) implements Serializable {
    public static final MoveReader STORED = new MoveReader(true, false, null);

    private static final Set<String> NO_SOLUTION = Set.of("impossible", "unsolvable", "-1");

    public Claim read(Problem problem, Case posed, String whole) {
        String text;
        try {
            text = extract == null
                    ? whole
                    : extract.matcher(whole)
                            .results()
                            .reduce((one, later) -> later)
                            .map(last -> last.group(1))
                            .orElse(null);
        } catch (StackOverflowError e) {
            return Claim.unreadable(
                    shown(whole),
                    "the answer is too long for a group that --extract repeats; repeat a class such as [UDLR ] instead");
        }
        if (text == null) {
            return Claim.unreadable(shown(whole), "--extract matches nothing");
        }
        MoveWords given = MoveWords.of(text, inProse);
        List<String> words = given.words();
        String first = words.isEmpty() ? "" : words.get(0);
        if (meansNoSolution(first) || first.toLowerCase(Locale.ROOT).equals(problem.impossibleText())) {
            return words.size() == 1
                    ? new Claim(PathOutcome.IMPOSSIBLE, first, List.of(), null, null, false)
                    : Claim.unreadable(first, "the answer goes on after '" + first + "'");
        } else if (words.isEmpty()
                && !text.replace(" ", "").matches("(?s).*(\\[]|\\(\\)).*")
                && !(text.isBlank() && posed.isAtGoal())) {
            return Claim.unreadable(shown(text), "there is no move in the answer");
        }
        int count = given.count();
        if (count < 0) {
            return replayed(problem, posed, words);
        }
        Claim counted = replayed(problem, posed, words.subList(1, words.size()));
        // The first of several numbers may be a piece. At most one of the two readings solves the case, by parity.
        Claim plain = given.areAll(MoveWords.NUMBER) && count > 0 ? replayed(problem, posed, words) : null;
        if (plain != null
                && (plain.solves()
                        || (words.size() > 1
                                && !counted.solves()
                                && (count != words.size() - 1
                                        || plain.path().size() > counted.path().size())))) {
            return plain;
        } else if (words.size() == 1 && count > 0) {
            return Claim.unreadable(first, "no moves follow the answer");
        }
        return counted.solves() && counted.path().size() != count
                ? Claim.unreadable(
                        first,
                        "the path has " + movesIn(counted.path().size()) + ", but the answer before it is " + first)
                : counted;
    }

    private Claim replayed(Problem problem, Case posed, List<String> words) {
        List<Pattern> kinds = problem.hasLetters()
                ? List.of(MoveWords.PAIR, MoveWords.NUMBER, MoveWords.WAY)
                : posed.slideOf(1) != null ? List.of(MoveWords.PAIR, MoveWords.NUMBER) : List.of(MoveWords.PAIR);
        Pattern kind = kinds.stream()
                .filter(each -> words.isEmpty() || each.matcher(words.get(0)).matches())
                .findFirst()
                .orElse(null);
        int readable = kind == null
                ? 0
                : (int) words.stream().takeWhile(kind.asMatchPredicate()).count();
        if (readable < words.size()) {
            String word = shown(words.get(readable));
            String form = problem.hasLetters() ? "" : " of the form PIECE:VERTEX";
            return Claim.unreadable(
                    word, "'" + word + "' is no move" + (readable > 0 ? " like those before it" : form));
        }
        Claim claim = replayed(posed, words, tileLetters);
        boolean solvesOtherWay = !claim.solves()
                && MoveWords.WAY.equals(kind)
                && replayed(posed, words, !tileLetters).solves();
        return new Claim(claim.outcome(), claim.answer(), claim.path(), claim.moves(), claim.why(), solvesOtherWay);
    }

    private static Claim replayed(Case posed, List<String> words, boolean ofTiles) {
        String answer = Integer.toString(words.size());
        List<Move> path = new ArrayList<>();
        Case rest = posed;
        int passed = -1;
        for (String word : words) {
            passed = passed < 0 && rest.isAtGoal() ? path.size() : passed;
            Move move = moveOf(rest, word, ofTiles);
            String why = move != null
                    ? rest.whyIllegal(move)
                    : ofTiles ? "no tile can slide that way" : "the empty cell would leave the board";
            if (move == null || why != null) {
                String detail = "move " + (path.size() + 1) + ", " + word + ", is illegal: " + why;
                return new Claim(PathOutcome.ILLEGAL, answer, path, words.size(), detail, false);
            }
            path.add(move);
            rest = rest.after(move);
        }
        String why = rest.isAtGoal()
                ? null
                : passed >= 0
                        ? "the path is at the goal after " + movesIn(passed) + ", and then leaves it"
                        : "the path is not at the goal after its " + movesIn(path.size());
        return new Claim(
                why == null ? PathOutcome.SHORTEST : PathOutcome.UNFINISHED, answer, path, words.size(), why, false);
    }

    private static @Nullable Move moveOf(Case posed, String word, boolean ofTiles) {
        int colon = word.indexOf(':');
        return colon > 0
                ? new Move(Integer.parseInt(word.substring(0, colon)), Integer.parseInt(word.substring(colon + 1)))
                : Character.isDigit(word.charAt(0))
                        ? posed.slideOf(Integer.parseInt(word))
                        : posed.moveTowards((ofTiles ? PathNotation.opposite(word) : word).charAt(0));
    }

    static boolean meansNoSolution(String word) {
        return NO_SOLUTION.contains(word.toLowerCase(Locale.ROOT));
    }

    private static String movesIn(int moves) {
        return moves == 1 ? "1 move" : moves + " moves";
    }

    private static String shown(String text) {
        return Printable.of(StringUtils.abbreviate(text.strip(), 24));
    }
}
