package bitwalk.api.sql;

import bitwalk.cli.host.SparkHost;
import bitwalk.job.Skipped;
import bitwalk.job.Tests;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Task;
import bitwalk.run.commit.SharedFolderProbe;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.source.generated.UserProgram;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.text.Printable;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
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
            SparkWorkers.Handle handle,
            Location scratch) {}

    FramePlan(FrameOptions options) {
        this.options = options;
    }

    synchronized Planned planned() {
        if (planned == null) {
            try (SparkWorkers spark = new SparkWorkers("bitwalk", SparkHost.borrowing(), this)) {
                planned = plan(spark);
            } catch (IOException e) {
                throw new UncheckedIOException(Reason.of(e), e);
            }
        }
        return planned;
    }

    private Planned plan(SparkWorkers spark) throws IOException {
        Tests tests = options.tests();
        Inputs found = tests.find(spark);
        Location scratch = scratchFolder(spark);
        if (needsScratch(tests, found)) {
            requireSeen(spark, scratch);
        }
        boolean generated = tests instanceof Tests.Generated;
        Planner planner = new Planner(spark.cores(), options.partitions);
        Catalog catalog = tests.source(spark, found)
                .split(
                        spark,
                        scratch,
                        new Source.Grain(planner.tasks(), generated ? Source.Unit.FILE : Source.Unit.CASE));
        catalog.warnings().first().forEach(this::warning);
        Skipped.of(tests.tested(found), catalog)
                .counts()
                .forEach((reason, count) -> warning("skipped " + count + " " + reason.label(count)));
        return new Planned(
                planner.pack(catalog.splits(), 0),
                new Pipeline(
                        tests.reading(found),
                        options.letters.notation(options.withPath),
                        options.caseLimit.limit(),
                        options.judges(),
                        List.of()),
                generated,
                spark.handle(),
                scratch);
    }

    /** It is deleted when Spark stops, since a query may be run again until then. */
    private Location scratchFolder(SparkWorkers spark) throws IOException {
        Storage storage = spark.storage();
        String parent = options.scratch != null
                ? options.scratch
                : spark.isLocal()
                        ? "file:" + SparkFiles.getRootDirectory()
                        : spark.context().getCheckpointDir().or(".");
        Location scratch = storage.locate(parent).child(".bitwalk-scratch-" + UUID.randomUUID());
        spark.context().sc().addSparkListener(new SparkListener() {
            @Override
            public void onApplicationEnd(SparkListenerApplicationEnd end) {
                Uncheck.run(() -> storage.delete(scratch));
            }
        });
        return scratch;
    }

    /** Tasks read plain files of a shared file system in place, and make a profile's cases from nothing. */
    private static boolean needsScratch(Tests tests, Inputs found) {
        return tests instanceof Tests.Generated made
                ? made.generator().distinct()
                        || !made.avoid().isEmpty()
                        || made.generator().method() instanceof UserProgram
                : found.hasTable()
                        || found.files().stream()
                                .anyMatch(file -> file.blob().file().location().isLocal()
                                        || file.blob().packing() != null
                                        || FileNames.hasExtension(file.name(), ".gz"));
    }

    private static void requireSeen(SparkWorkers spark, Location scratch) throws IOException {
        SharedFolderProbe probe = new SharedFolderProbe(scratch.child("probe"), scratch.parent());
        spark.storage().writeText(probe.file(), "");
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
}
