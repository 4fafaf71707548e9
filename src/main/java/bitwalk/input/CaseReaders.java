package bitwalk.input;

import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thread's readers, for a caller that may name another problem with each file. */
public final class CaseReaders {
    private final CaseReader recognising = new CaseReader(ReadOptions.DEFAULT);
    private final Map<Problem, CaseReader> named = new HashMap<>();

    /** With no name, the reader recognises the problem. Throws {@link IllegalArgumentException} for an unknown name. */
    public CaseReader of(@Nullable String problem) {
        return problem == null
                ? recognising
                : named.computeIfAbsent(Problems.named(problem), found -> new CaseReader(ReadOptions.of(found)));
    }
}
