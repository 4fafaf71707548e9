package bitwalk.judge;

import bitwalk.solve.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a solution printed for one contest file, and a judgement for each of its cases. */
public record Attempt(String output, List<Judgement> judgements) {
    /** The first that is not AC. */
    public Verdict verdict() {
        return firstFailure().map(Judgement::verdict).orElse(Verdict.AC);
    }

    /** What is known of the first failure beyond its verdict. */
    public @Nullable String detail() {
        return firstFailure().map(Judgement::detail).orElse(null);
    }

    private Optional<Judgement> firstFailure() {
        return judgements.stream().filter(each -> each.verdict() != Verdict.AC).findFirst();
    }
}
