package bitwalk.api.sql;

import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;

/** Deletes DataFrames' scratch folders as Spark does its shuffles: once the garbage collector finds one unused, or when Spark stops. One listener serves all. */
final class ScratchFolders extends SparkListener {
    /** An ordinary thread inherits Hadoop's user. */
    private static final Cleaner CLEANER = Cleaner.create(work -> new Thread(work, "bitwalk scratch"));

    private static final Map<Location, Storage> KEPT = new ConcurrentHashMap<>();
    private static final AtomicBoolean LISTENING = new AtomicBoolean();

    private ScratchFolders() {}

    /** Returns the way to delete it sooner. */
    static Cleaner.Cleanable keepWhileHeld(Object user, SparkWorkers spark, Location folder) throws IOException {
        if (!LISTENING.getAndSet(true)) {
            spark.context().sc().addSparkListener(new ScratchFolders());
        }
        KEPT.put(folder, spark.storage());
        return CLEANER.register(user, () -> delete(folder));
    }

    @Override
    public void onApplicationEnd(SparkListenerApplicationEnd end) {
        LISTENING.set(false);
        KEPT.keySet().forEach(ScratchFolders::delete);
    }

    /** Spark's end waits for a deletion that has begun. */
    private static synchronized void delete(Location folder) {
        Storage storage = KEPT.get(folder);
        try {
            if (storage != null) {
                storage.delete(folder);
            }
        } catch (IOException e) {
            FramePlan.LOG.warn("can't delete {}: {}", folder.shown(), Reason.of(e));
        }
        KEPT.remove(folder);
    }
}
