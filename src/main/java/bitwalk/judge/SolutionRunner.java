package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What a stress test tests. */
public interface SolutionRunner extends Closeable {
    /** Gives it one contest file, which holds these cases. May throw {@link UnjudgedException}. */
    Attempt attempt(byte[] file, Problem problem, List<Case> cases) throws IOException;

    /** Why it could not be started, if it has been tried and that was so each time. Those attempts count as RE. */
    default Optional<String> whyNeverStarted() {
        return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
}
