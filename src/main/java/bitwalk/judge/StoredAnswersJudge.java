package bitwalk.judge;

import bitwalk.judge.path.MoveReader;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Compares our answers with the stored ones, token by token. It holds one case at a time, so a file may be of any size. */
public record StoredAnswersJudge() implements Judge {
    /** {@code moves} is null unless the stored answers are moves. */
    public static Judge of(@Nullable MoveReader moves) {
        return moves == null ? new StoredAnswersJudge() : new StoredMovesJudge(moves);
    }

    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        if (file.stored() instanceof StoredAnswers.Found found) {
            compare(found, file, results, out);
            return;
        }
        String why = ((StoredAnswers.Missing) file.stored()).why();
        for (Result result = results.next(); result != null; result = results.next()) {
            out.accept(result, result.fault() == null ? new Judgement(Verdict.MISSING, null, null, why) : null);
        }
        if (!file.hasInput()) {
            out.accept(null, new Judgement(Verdict.EXTRA, null, null, why));
        }
    }

    private static void compare(StoredAnswers.Found stored, ContestFile file, Results results, Verdicts out)
            throws IOException {
        TokenReader theirs = stored.tokens();
        boolean sawLastCase = file.endsFile();
        for (Result result = results.next(); result != null; result = results.next()) {
            sawLastCase &= !result.entry().endsReading();
            String ours = result.answer();
            if (ours == null) {
                if (theirs.hasNext()) {
                    theirs.word();
                }
                out.accept(result, null);
            } else if (!theirs.hasNext()) {
                String why = stored.name() + " ends before this case's answer";
                out.accept(result, new Judgement(Verdict.MISSING, null, null, why));
            } else if (theirs.takes(ours)) {
                out.accept(result, new Judgement(Verdict.AC, ours, null, null));
            } else {
                String got = theirs.word();
                out.accept(result, new Judgement(Verdict.WA, got, null, stored.place(theirs.lastTokenLine())));
            }
        }
        while (sawLastCase && theirs.hasNext()) {
            out.accept(null, new Judgement(Verdict.EXTRA, theirs.word(), null, stored.place(theirs.lastTokenLine())));
        }
    }
}
