package bitwalk.api.sql;

import bitwalk.cli.host.SparkHost;
import bitwalk.job.GeneratedSource;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Task;
import bitwalk.run.commit.SharedFolderProbe;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.source.generated.UserProgram;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.text.Printable;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.SparkFiles;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tasks of one DataFrame. They are planned once, as the commands plan theirs, and serve all its queries. */
final class FramePlan implements Feedback {
    static final Logger LOG = LoggerFactory.getLogger(BitwalkSource.class);

    private final FrameOptions options;
    private @Nullable Planned planned;

    /** @param hasInputColumn whether the cases are generated, and so their rows hold them */
    record Planned(
            List<Task> tasks,
            Pipeline pipeline,
            boolean hasInputColumn,
            SparkCluster.Handle handle,
            Location scratch) {}

    FramePlan(FrameOptions options) {
        this.options = options;
    }

    synchronized Planned planned() {
        if (planned == null) {
            try (SparkCluster spark = new SparkCluster("bitwalk", SparkHost.borrowing(), this)) {
                planned = plan(spark);
            } catch (IOException e) {
                throw new UncheckedIOException(Reason.of(e), e);
            }
        }
        return planned;
    }

    private Planned plan(SparkCluster spark) throws IOException {
        CaseSource source = options.cases().find(spark);
        Location scratch = scratchFolder(spark);
        // Every query's RDD holds the handle, and may outlive the DataFrame.
        Cleaner.Cleanable deletion = ScratchFolders.keepWhileHeld(spark.handle(), spark, scratch);
        boolean keeps = false;
        try {
            boolean made = makeScratch(spark, scratch, needsScratch(source));
            Planned split = split(spark, source, scratch);
            keeps = !made || !spark.storage().on(scratch).listUnsorted(scratch).isEmpty();
            return split;
        } finally {
            if (!keeps) {
                deletion.clean();
            }
        }
    }

    /** The driver and each task tell what they have noticed. */
    static void log(Notes notes) {
        notes.warnings().first().forEach(warning -> LOG.warn("{}", Printable.of(warning)));
        notes.skipped().forEach((reason, count) -> LOG.warn("skipped {} {}", count, reason.label(count)));
    }

    private Planned split(SparkCluster spark, CaseSource source, Location scratch) throws IOException {
        boolean generated = source instanceof GeneratedSource;
        Planner planner = new Planner(spark.cores(), options.partitions);
        Catalog catalog = source.split(
                spark, scratch, new Source.Grain(planner.tasks(), generated ? Source.Unit.FILE : Source.Unit.CASE));
        log(catalog.notes());
        return new Planned(
                planner.pack(catalog.splits(), 0),
                new Pipeline(
                        source.reading(),
                        options.letters.notation(options.withPath),
                        options.caseLimit.limit(),
                        options.judges(),
                        List.of()),
                generated,
                spark.handle(),
                scratch);
    }

    private Location scratchFolder(SparkCluster spark) throws IOException {
        String parent = options.scratch != null
                ? options.scratch
                : spark.isLocal()
                        ? "file:" + SparkFiles.getRootDirectory()
                        : spark.context().getCheckpointDir().or(".");
        return spark.storage().locate(parent).child(".bitwalk-scratch-" + UUID.randomUUID());
    }

    /** Tasks read plain files of a shared file system in place, and make a profile's cases from nothing. */
    private static boolean needsScratch(CaseSource source) {
        return source instanceof GeneratedSource made
                ? made.generator().distinct()
                        || made.avoided() != null
                        || made.generator().method() instanceof UserProgram
                : source.inputs().hasTable()
                        || source.inputs().files().stream()
                                .anyMatch(file -> file.blob().file().location().isLocal()
                                        || file.blob().packing() != null
                                        || FileNames.hasExtension(file.name(), ".gz"));
    }

    /** It is made even if no need is foreseen, since a file may turn out to need decoding. Then a failure is no fault yet. */
    private static boolean makeScratch(SparkCluster spark, Location scratch, boolean needed) throws IOException {
        try {
            spark.storage().makeFolders(scratch);
            spark.storage().copyMode(scratch, scratch, mode -> 0700);
        } catch (IOException e) {
            if (needed) {
                throw e;
            }
            return false;
        }
        if (needed) {
            requireSeen(spark, scratch);
        }
        return true;
    }

    private static void requireSeen(SparkCluster spark, Location scratch) throws IOException {
        SharedFolderProbe probe = new SharedFolderProbe(scratch, scratch.parent());
        try {
            probe.requireSeen(spark);
        } catch (RefusedException e) {
            throw new RefusedException("the executors can't see the folder "
                    + scratch.parent().shown() + "; name one that all machines share with the option scratch");
        }
    }

    /** Spark shows the progress of a query itself. */
    @Override
    public void progress(String activity, long done, long total, @Nullable Pace pace) {}

    @Override
    public void idle() {}

    @Override
    public void warning(String message) {
        LOG.warn("{}", Printable.of(message));
    }

    /** Deletes DataFrames' scratch folders as Spark does its shuffles: once the garbage collector finds one unused, or when Spark stops. One listener serves all. */
    static final class ScratchFolders extends SparkListener {
        /** An ordinary thread inherits Hadoop's user. */
        private static final Cleaner CLEANER = Cleaner.create(work -> new Thread(work, "bitwalk scratch"));

        private static final Map<Location, Storage> KEPT = new ConcurrentHashMap<>();
        private static final AtomicBoolean LISTENING = new AtomicBoolean();

        private ScratchFolders() {}

        /** Returns the way to delete it sooner. */
        static Cleaner.Cleanable keepWhileHeld(Object user, SparkCluster spark, Location folder) throws IOException {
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
}
