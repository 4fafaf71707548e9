package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Compares our answers with the stored ones. It holds no more than two cases, so a file may be of any size.
 *
 * @param storedMoves whether each stored answer is a line with a {@link ClaimedPath}
 */
public record StoredAnswersJudge(boolean storedMoves) implements Judge {
    private static final int LONGEST_SHOWN = 256;

    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        StoredAnswers stored = file.stored();
        if (stored instanceof StoredAnswers.Found found) {
            compare(found, file, results, out);
            return;
        }
        String why = ((StoredAnswers.Missing) stored).why();
        for (Result result = results.next(); result != null; result = results.next()) {
            out.accept(result, result.fault() == null ? new Judgement(Verdict.MISSING, null, null, why) : null);
        }
        if (!file.hasInput()) {
            out.accept(null, new Judgement(Verdict.EXTRA, null, null, why));
        }
    }

    private void compare(StoredAnswers.Found stored, ContestFile file, Results results, Verdicts out)
            throws IOException {
        TokenReader theirs = stored.tokens();
        boolean sawLastCase = file.endsFile();
        for (Result result = results.next(); result != null; ) {
            sawLastCase &= !result.entry().endsReading();
            String ours = result.answer();
            if (!storedMoves && ours != null && theirs.hasNext() && theirs.takes(ours)) {
                out.accept(result, new Judgement(Verdict.AC, ours, null, null));
                result = results.next();
                continue;
            }
            String got = theirs.hasNext() ? theirs.word() : null;
            List<String> words = got == null ? List.of() : List.of(got);
            // A table's row gets no more verdicts than it has cases, however many lines its last claim takes.
            Result next = storedMoves ? results.next() : null;
            words = storedMoves ? wordsFrom(words, theirs, next == null && file.cell() != null) : words;
            out.accept(result, result.fault() != null ? null : judgement(result, words, stored));
            result = storedMoves ? next : results.next();
        }
        while (sawLastCase && theirs.hasNext()) {
            out.accept(
                    null,
                    new Judgement(
                            Verdict.EXTRA,
                            storedMoves ? theirs.restOfLine(LONGEST_SHOWN) : theirs.word(),
                            null,
                            place(stored)));
        }
    }

    private static List<String> wordsFrom(List<String> first, TokenReader tokens, boolean toTheEnd) throws IOException {
        List<String> words = new ArrayList<>(first);
        while (toTheEnd ? tokens.hasNext() : tokens.hasMoreOnLine()) {
            words.add(tokens.word());
        }
        return words;
    }

    /** Among moves, a case that is at its goal needs no word at all. */
    private Judgement judgement(Result result, List<String> words, StoredAnswers.Found stored) {
        String ours = requireNonNull(result.answer());
        if (words.isEmpty()) {
            return storedMoves && ours.equals("0")
                    ? new Judgement(Verdict.AC, ours, null, null)
                    : new Judgement(Verdict.MISSING, null, null, stored.name() + " ends before this case's answer");
        }
        Judgement judgement = new Checker(ValidatorFlags.EXACT_TOKENS, storedMoves)
                .judge(
                        words,
                        requireNonNull(result.entry().problem()),
                        requireNonNull(result.entry().value()),
                        ours);
        return judgement.verdict() == Verdict.AC
                ? judgement
                : new Judgement(
                        Verdict.WA,
                        judgement.got(),
                        null,
                        (judgement.detail() == null ? "" : judgement.detail() + "; ") + place(stored));
    }

    private static String place(StoredAnswers.Found stored) {
        return "stored at " + stored.name() + ":" + stored.tokens().lastTokenLine();
    }
}
