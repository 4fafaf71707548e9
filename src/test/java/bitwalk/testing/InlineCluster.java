package bitwalk.testing;

import bitwalk.spark.Packed;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import bitwalk.work.Work;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Runs tasks one after another in the test's own thread, with no Spark. Items and results are packed as for another JVM. */
public class InlineCluster implements Cluster, Feedback {
    public final List<String> warnings = new ArrayList<>();
    private final Storage storage;
    private final int attemptsPerTask;
    private int attempts;

    /** All but the last attempt of each task are thrown away, as those of a lost executor are. */
    public InlineCluster(int attemptsPerTask) {
        this(new Storage(new Configuration()), attemptsPerTask);
    }

    public InlineCluster(Storage storage, int attemptsPerTask) {
        this.storage = storage;
        this.attemptsPerTask = attemptsPerTask;
    }

    private record Inline(Storage storage, int attempt) implements Worker {
        @Override
        public String executor() {
            return "inline";
        }

        @Override
        public long memory() {
            return 1 << 28;
        }

        @Override
        public Location folder(Location scratch) {
            return scratch.child("attempt-" + attempt);
        }

        @Override
        public boolean isCancelled() {
            return false;
        }
    }

    public Worker worker() {
        return new Inline(storage, attempts++);
    }

    @Override
    public <T, R> List<R> run(Activity activity, List<T> items, Work<T, R> work) throws IOException {
        List<R> results = new ArrayList<>();
        for (T item : items) {
            R result = null;
            for (int attempt = 0; attempt < attemptsPerTask; attempt++) {
                result = Packed.of(work.run(Packed.of(item).get(), worker())).get();
            }
            results.add(result);
        }
        return results;
    }

    @Override
    public Storage storage() {
        return storage;
    }

    @Override
    public Feedback feedback() {
        return this;
    }

    @Override
    public String master() {
        return "inline";
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public int cores() {
        return 2;
    }

    @Override
    public void awaitStragglers() {}

    @Override
    public void progress(String activity, long done, long total, Pace pace) {}

    @Override
    public void idle() {}

    @Override
    public void warning(String message) {
        warnings.add(message);
    }
}
