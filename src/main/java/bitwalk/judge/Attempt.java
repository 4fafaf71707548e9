package bitwalk.judge;

import bitwalk.process.Usage;
import bitwalk.solve.Verdict;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one contest file.
 *
 * @param failure the verdict on all the file's cases; null if the output decides
 * @param detail how it failed
 * @param flaws by a case's place from 0, what makes it WA whatever the output says
 */
public record Attempt(
        String output,
        @Nullable Verdict failure,
        @Nullable String detail,
        @Nullable Usage usage,
        Map<Integer, String> flaws) {
    public Attempt(String output, @Nullable Verdict failure, @Nullable String detail, @Nullable Usage usage) {
        this(output, failure, detail, usage, Map.of());
    }
}
