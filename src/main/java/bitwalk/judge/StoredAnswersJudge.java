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
import org.jspecify.annotations.Nullable;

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
            String got = theirs.hasNext() ? theirs.word() : null;
            String ours = result.answer();
            if (storedMoves) {
                Result next = results.next();
                // A table's row gets no more verdicts than it has cases, however many lines its last claim takes.
                List<String> claim = wordsFrom(got, theirs, next == null && file.cell() != null);
                out.accept(result, ours == null ? null : judgement(result, claim, stored));
                result = next;
            } else {
                out.accept(result, ours == null ? null : judgement(ours, got, stored));
                result = results.next();
            }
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

    private static List<String> wordsFrom(@Nullable String first, TokenReader tokens, boolean toTheEnd)
            throws IOException {
        List<String> words = new ArrayList<>(first == null ? List.of() : List.of(first));
        while (toTheEnd ? tokens.hasNext() : tokens.hasMoreOnLine()) {
            words.add(tokens.word());
        }
        return words;
    }

    /** A case that is at its goal needs no word at all. */
    private static Judgement judgement(Result result, List<String> words, StoredAnswers.Found stored) {
        String ours = requireNonNull(result.answer());
        if (words.isEmpty()) {
            return judgement(ours, ours.equals("0") ? ours : null, stored);
        }
        ClaimedPath claimed = ClaimedPath.of(
                requireNonNull(result.entry().problem()),
                requireNonNull(result.entry().value()),
                words);
        return claimed.fault() == null
                ? judgement(ours, claimed.answer(), stored)
                : new Judgement(Verdict.WA, claimed.answer(), null, claimed.fault() + "; " + place(stored));
    }

    private static Judgement judgement(String ours, @Nullable String got, StoredAnswers.Found stored) {
        if (got == null) {
            return new Judgement(Verdict.MISSING, null, null, stored.name() + " ends before this case's answer");
        }
        return got.equals(ours)
                ? new Judgement(Verdict.AC, got, null, null)
                : new Judgement(Verdict.WA, got, null, place(stored));
    }

    private static String place(StoredAnswers.Found stored) {
        return "stored at " + stored.name() + ":" + stored.tokens().lastTokenLine();
    }
}
