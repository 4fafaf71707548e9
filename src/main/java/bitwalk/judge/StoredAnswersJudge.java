package bitwalk.judge;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Compares our answers with the stored ones. It holds no case, so a file may be of any size. */
public final class StoredAnswersJudge implements Judge {
    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        StoredAnswers stored = file.stored();
        if (stored instanceof StoredAnswers.Found found) {
            compare(found, file.endsFile(), results, out);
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

    private static void compare(StoredAnswers.Found stored, boolean endsFile, Results results, Verdicts out)
            throws IOException {
        TokenReader theirs = stored.tokens();
        boolean sawLastCase = endsFile;
        for (Result result = results.next(); result != null; result = results.next()) {
            sawLastCase &= !result.entry().endsReading();
            String ours = result.answer();
            String got = theirs.hasNext() ? theirs.word() : null;
            out.accept(result, ours == null ? null : judgement(ours, got, stored));
        }
        while (sawLastCase && theirs.hasNext()) {
            out.accept(null, new Judgement(Verdict.EXTRA, theirs.word(), null, place(stored)));
        }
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
        return "stored at " + stored.name() + ":" + stored.tokens().line();
    }
}
