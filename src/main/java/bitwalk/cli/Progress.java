package bitwalk.cli;

import bitwalk.run.summary.Words;
import bitwalk.work.Feedback;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Progress on standard error, once a run has taken a while: one line that is rewritten on a terminal, else a few. */
final class Progress implements Feedback {
    private static final long FIRST_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long LOG_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final String ERASE_LINE = "\r\033[K";

    private final Streams streams;
    private final boolean terminal = Boolean.getBoolean("bitwalk.terminal");
    private final long start = System.nanoTime();
    private long nextNanos = FIRST_NANOS;

    Progress(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void progress(String activity, long done, long total, @Nullable Pace pace) {
        long elapsed = System.nanoTime() - start;
        if (elapsed < nextNanos) {
            return;
        }
        String line = activity + ": " + done + " of " + total + " tasks done, "
                + TimeUnit.NANOSECONDS.toSeconds(elapsed) + " s" + (pace == null ? "" : "; " + words(pace));
        if (terminal) {
            streams.err().print(ERASE_LINE + line);
        } else {
            streams.err().println(line);
            nextNanos = elapsed + LOG_INTERVAL_NANOS;
        }
    }

    @Override
    public void idle() {
        if (terminal && System.nanoTime() - start >= FIRST_NANOS) {
            streams.err().print(ERASE_LINE);
        }
    }

    @Override
    public void warning(String message) {
        streams.warn(message);
    }

    static String words(Pace pace) {
        double nanos = Math.max(1, pace.elapsed().toNanos());
        return Words.count(pace.cases(), "case") + ", " + Words.rate(pace.cases() * 1e9 / nanos) + " a second, about "
                + Words.number((long) Math.ceil(nanos * (1 - pace.share()) / pace.share() / 1e9)) + " s left";
    }
}
