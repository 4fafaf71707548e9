package bitwalk.judge;

import bitwalk.solve.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a solution printed for one contest file, and a judgement for each of its cases.
 *
 * @param errors the start of its standard error
 * @param unproved how many cases of bitwalk's own solver could only be cross-checked
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Attempt(String output, byte[] errors, List<Judgement> judgements, int unproved) {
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
