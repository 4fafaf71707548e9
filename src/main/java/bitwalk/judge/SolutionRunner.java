package bitwalk.judge;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** What a stress test tests. */
public interface SolutionRunner extends Closeable {
    /** Gives it one contest file, and judges what it does. May throw {@link UnjudgedException}. */
    Attempt attempt(TestFile test) throws IOException;

    /** Why it could not be started, if it has been tried and that was so each time. Those attempts count as RE. */
    default Optional<String> whyNeverStarted() {
        return Optional.empty();
    }

    @Override
    default void close() throws IOException {}
}
