package bitwalk.judge;

import bitwalk.judge.path.Claim;
import bitwalk.process.Usage;
import bitwalk.solve.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one case.
 *
 * @param got the stored or the program's answer
 * @param usage what the process that had the case took
 * @param detail what helps to find the cause: where the answer is stored, or how the process ended
 * @param solution the name of the program that was judged, if any
 * @param excused whether that program is expected to get such a verdict
 * @param claim the moves that were replayed, if any were asked for
 */
public record Judgement(
        Verdict verdict,
        @Nullable String got,
        @Nullable Usage usage,
        @Nullable String detail,
        @Nullable String solution,
        boolean excused,
        @Nullable Claim claim) {
    public Judgement(Verdict verdict, @Nullable String got, @Nullable Usage usage, @Nullable String detail) {
        this(verdict, got, usage, detail, null, false, null);
    }

    public static Judgement of(Claim claim, int fewestMoves) {
        Verdict verdict = claim.against(fewestMoves).isRight() ? Verdict.AC : Verdict.WA;
        return new Judgement(verdict, claim.answer(), null, claim.why(), null, false, claim);
    }

    public Judgement of(@Nullable String name, boolean isExcused) {
        return new Judgement(verdict, got, usage, detail, name, isExcused, claim);
    }

    Judgement with(Verdict other, @Nullable Usage used, @Nullable String why) {
        return new Judgement(other, got, used, why, solution, excused, claim);
    }
}
