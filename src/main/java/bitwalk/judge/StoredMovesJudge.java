package bitwalk.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.path.Claim;
import bitwalk.judge.path.ClaimLines;
import bitwalk.judge.path.MoveReader;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Replays the moves that are stored as answers. A table's row gets no more verdicts than it has cases, so its last case takes all lines that are left. */
record StoredMovesJudge(MoveReader reader) implements Judge {
    private static final int LONGEST_LINE = 1 << 24;

    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        StoredAnswers.Found stored = file.stored() instanceof StoredAnswers.Found found ? found : null;
        if (stored == null && file.cell() == null) {
            new StoredAnswersJudge().judge(file, results, out);
            return;
        }
        ClaimLines lines = new ClaimLines(
                reader,
                () -> stored != null && stored.tokens().hasNext()
                        ? new ClaimLines.Line(
                                stored.tokens().line(), stored.tokens().restOfLine(LONGEST_LINE))
                        : null,
                file.firstCase() == 1);
        boolean sawLastCase = file.endsFile();
        for (Result result = results.next(), next; result != null; result = next) {
            sawLastCase &= !result.entry().endsReading();
            next = results.next();
            String text =
                    next == null && file.cell() != null ? lines.takeRest() : lines.takeFor(asked(result), asked(next));
            out.accept(
                    result,
                    result.fault() != null
                            ? null
                            : judgement(result, requireNonNullElse(text, ""), file.stored(), lines.line()));
        }
        for (String extra = lines.take(); stored != null && sawLastCase && extra != null; extra = lines.take()) {
            out.accept(
                    null,
                    new Judgement(Verdict.EXTRA, StringUtils.abbreviate(extra, 256), null, stored.place(lines.line())));
        }
    }

    private static ClaimLines.@Nullable Asked asked(@Nullable Result result) {
        return result == null || result.solution() == null
                ? null
                : new ClaimLines.Asked(
                        requireNonNull(result.entry().problem()),
                        requireNonNull(result.entry().value()),
                        result.solution().moves());
    }

    private Judgement judgement(Result result, String text, StoredAnswers stored, long line) {
        ClaimLines.Asked asked = requireNonNull(asked(result));
        Claim claim = reader.read(asked.problem(), asked.posed(), text);
        Judgement judgement = Judgement.of(claim, asked.fewest());
        if (judgement.verdict() == Verdict.AC) {
            return judgement;
        }
        if (text.isEmpty()) {
            String why = stored instanceof StoredAnswers.Found found
                    ? found.name() + " has no answer to this case"
                    : ((StoredAnswers.Missing) stored).why();
            return new Judgement(Verdict.MISSING, null, null, why, null, false, claim);
        }
        String place = ((StoredAnswers.Found) stored).place(line);
        return judgement.with(Verdict.WA, null, claim.why() == null ? place : claim.why() + "; " + place);
    }
}
