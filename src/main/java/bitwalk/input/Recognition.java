package bitwalk.input;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Problem;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which problem a file holds, judged by its first case alone.
 *
 * @param valid whether that case is valid; if not, the problem is the one whose reading got furthest
 * @param countLine whether the first case would be valid without a lone number on the first line
 */
record Recognition(Problem problem, boolean valid, boolean countLine) {
    private static final long VALID = Long.MAX_VALUE;
    private static final long PAST_LIMIT = Long.MAX_VALUE - 1;

    /** Leaves the reader where it was. Layout is judged leniently even by a strict reader. */
    static Recognition of(TokenReader tokens, List<Problem> candidates) throws IOException {
        boolean strict = tokens.isStrict();
        tokens.setStrict(false);
        try {
            return leniently(tokens, candidates);
        } finally {
            tokens.setStrict(strict);
        }
    }

    private static Recognition leniently(TokenReader tokens, List<Problem> candidates) throws IOException {
        Mark start = tokens.pin();
        Recognition found = best(tokens, start, candidates);
        if (!found.valid) {
            tokens.rewind(start);
            if (tokens.word().chars().allMatch(Character::isDigit) && !tokens.hasMoreOnLine() && tokens.hasNext()) {
                Recognition rest = best(tokens, tokens.mark(), candidates);
                tokens.rewind(start);
                if (rest.valid && !tokens.isNext("0") && isFollowedByCase(tokens, rest.problem)) {
                    found = new Recognition(rest.problem, false, true);
                }
            }
        }
        tokens.rewind(start);
        tokens.unpin();
        return found;
    }

    private static boolean isFollowedByCase(TokenReader tokens, Problem problem) throws IOException {
        tokens.word();
        return tokens.hasNext() && !atEndMark(tokens, problem);
    }

    private static Recognition best(TokenReader tokens, Mark start, List<Problem> candidates) throws IOException {
        int numbers = countNumbersOnLine(tokens);
        List<Problem> untried = new ArrayList<>(candidates);
        Problem best = candidates.get(0);
        long furthest = -1;
        while (!untried.isEmpty() && furthest != VALID) {
            Problem problem = likeliest(untried, numbers);
            boolean likeliest = untried.size() == candidates.size();
            untried.remove(problem);
            tokens.rewind(start);
            long reach = reach(tokens, problem, likeliest);
            if (reach > furthest) {
                best = problem;
                furthest = reach;
            }
        }
        return new Recognition(best, furthest == VALID, false);
    }

    static Problem likeliest(List<Problem> candidates, int numbersOnFirstLine) {
        Problem best = candidates.get(0);
        for (Problem other : candidates) {
            if (other.format().affinity(numbersOnFirstLine) > best.format().affinity(numbersOnFirstLine)) {
                best = other;
            }
        }
        return best;
    }

    /** The line up to which the first case reads as this problem, or {@link #VALID}. */
    private static long reach(TokenReader tokens, Problem problem, boolean likeliest) throws IOException {
        if (atEndMark(tokens, problem)) {
            tokens.word();
            return tokens.hasNext() ? 0 : VALID;
        }
        Fault fault;
        long line;
        try {
            if (problem.format().read(tokens) != null) {
                return VALID;
            }
            fault = requireNonNull(tokens.takeFlaw());
            line = tokens.line();
        } catch (BadInputException e) {
            fault = e.fault();
            line = fault.line();
        }
        return fault.tooLarge() && likeliest ? PAST_LIMIT : line;
    }

    static boolean atEndMark(TokenReader tokens, Problem problem) throws IOException {
        Optional<String> endMark = problem.format().endMark();
        return endMark.isPresent() && tokens.isNext(endMark.get());
    }

    static int countNumbersOnLine(TokenReader tokens) throws IOException {
        int numbers = 0;
        while (tokens.hasMoreOnLine()) {
            String word = tokens.word();
            char last = word.charAt(word.length() - 1);
            numbers += last >= '0' && last <= '9' ? 1 : 0;
        }
        return numbers;
    }
}
