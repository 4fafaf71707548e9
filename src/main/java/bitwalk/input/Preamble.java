package bitwalk.input;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what stands before a file's first case: titles, and a count of cases. It then finds the problem and the layout. */
final class Preamble {
    private final TokenReader tokens;
    private final ReadOptions options;
    private final List<Problem> candidates;
    private final @Nullable Advisor advisor;

    /**
     * What the start of a file has shown.
     *
     * @param promisedCount -1 if the file has no count
     * @param refusal why the problem's cases can't be read from it after all
     * @param namesRemedy whether that refusal says which option to give, so that it needs no advice
     */
    record Found(
            Problem problem,
            String layout,
            long promisedCount,
            @Nullable Fault refusal,
            boolean namesRemedy) {}

    Preamble(TokenReader tokens, ReadOptions options, @Nullable Advisor advisor) {
        this.tokens = tokens;
        this.options = options;
        this.advisor = advisor;
        String name = options.problem();
        this.candidates = name == null ? Problems.guessed() : List.of(Problems.named(name));
    }

    /** The problem that {@link #read} would try first, if nothing can stand before the first case; else null. The reader doesn't move. */
    @Nullable
    Problem likeliest() throws IOException {
        if (options.strict() || options.skipCount() || options.skipLines() != null || !tokens.hasNext()) {
            return null;
        }
        Mark start = tokens.mark();
        int numbers = start.offset() == 0 ? tokens.numberLine() : 0;
        tokens.rewind(start);
        return numbers == 0 ? null : Recognition.likeliest(candidates, numbers);
    }

    /** Leaves the reader before the first case. Throws if the file shows no problem at all. */
    Found read(Text file, List<Fault> warnings) throws IOException, BadInputException {
        if (!tokens.hasNext()) {
            throw new BadInputException(Fault.invalid(1, "the file is empty"));
        }
        int skipped = requireNonNullElse(options.skipLines(), 0);
        while (tokens.hasNext() && tokens.line() <= skipped) {
            tokens.word();
        }
        Mark first = tokens.mark();
        long lastTitle = Titles.skip(tokens, file, candidates);
        if (lastTitle > 0 && !options.strict()) {
            warnings.add(Fault.invalid(
                    first.line(),
                    lastTitle == first.line()
                            ? "skipped this line as a title or comment"
                            : "skipped lines " + first.line() + " to " + lastTitle + " as titles or comments"));
        }
        long promisedCount = -1;
        if (options.skipCount() && tokens.hasNext()) {
            promisedCount = tokens.number("the count of cases");
            tokens.expectLineEnd();
        }
        if (!tokens.hasNext()) {
            throw new BadInputException(Fault.invalid(first.line(), "the file has no case"));
        }
        Fault untidy = options.strict() ? strictFault(file, first, lastTitle) : null;
        Recognition recognition = Recognition.of(tokens, candidates);
        Problem problem = recognition.problem();
        String layout = problem.format().layoutOf(tokens);
        if (recognition.countLine() && !options.skipCount()) {
            return new Found(problem, layout, promisedCount, countLineFault(file), false);
        }
        if (options.skipLines() == null
                && lastTitle == 0
                && !options.skipCount()
                && problem.format().inLayout(layout).mayBeHeader(tokens)) {
            return new Found(
                    problem,
                    layout,
                    promisedCount,
                    Fault.invalid(
                            tokens.line(),
                            "this line may be a header that numbers the columns, or a case; give --skip-lines "
                                    + tokens.line() + " to drop it, or --skip-lines 0 to keep it"),
                    true);
        }
        if (untidy != null) {
            tokens.flaw(untidy);
        }
        return new Found(problem, layout, promisedCount, null, false);
    }

    /** For a first line with a lone number, after which a valid case follows. */
    private Fault countLineFault(Text file) throws IOException {

        Advisor.Rereading without =
                advisor == null || advisor.otherProblem(file) != null ? null : advisor.skippingCount(file);
        String fault;
        if (without == null) {
            fault = "starts no valid case";
        } else if (without.fault() == null) {
            fault = "is probably a count of cases, which the format doesn't have";
        } else {
            fault = "may be a count of cases, but then line " + without.fault().line() + " is wrong too ("
                    + without.fault().cause() + ")";
        }
        Fault found = Fault.invalid(tokens.line(), "the first line, " + tokens.quotedWord() + ", " + fault);
        return advisor == null ? found : found.adding(Fault.REST_UNREAD);
    }

    private @Nullable Fault strictFault(Text file, Mark first, long lastTitle) {
        if (file.encoding() != null) {
            return Fault.invalid(1, "the file is " + file.encoding() + "; the contest's files are plain ASCII");
        }
        if (lastTitle > 0) {
            return Fault.invalid(first.line(), "a title or comment stands before the first case");
        }
        return first.offset() > 0 && first.line() != requireNonNullElse(options.skipLines(), -1) + 1
                ? Fault.invalid(1, "the file starts with a blank or an empty line")
                : tokens.takeFlaw();
    }
}
