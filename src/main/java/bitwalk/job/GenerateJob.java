package bitwalk.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.rows.RunFormat;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.SplitReader;
import bitwalk.source.find.Inputs;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.UserProgram;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.work.States;
import bitwalk.work.Workers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The command that makes cases, and answers them. */
public record GenerateJob(Tests.Generated tests) implements Job<GenerateJob.Generated> {

    public record Generated(
            Totals totals,
            RunFormat format,
            Repeats repeats,
            @Nullable Long avoided) implements JobResult {
        @Override
        public Map<String, ?> counts() {
            return repeats.andCounts(Map.of("avoided", requireNonNullElse(avoided, 0L)));
        }
    }

    @Override
    public Generated run(SparkWorkers spark, RunRequest request, Function<Generated, String> summary)
            throws IOException {
        Generator generator = tests.generator();
        Inputs found = tests.find(spark);
        List<Location> read = Stream.concat(
                        found.used().stream(),
                        generator.method().ship().stream().map(file -> Location.local(Path.of(file))))
                .toList();
        // A Parquet row holds a whole file.
        Source.Unit unit = request.format() == RunFormat.PARQUET ? Source.Unit.FILE : Source.Unit.CASE;
        Source source = tests.source(spark, found);
        try (Run run = Run.begin(spark, request, "generate", new Reads(read, found), tests.settings())) {
            // A user's program may read any file, so only its output can show that it hasn't changed.
            boolean mayBeStale = run.hasSplits() && generator.method() instanceof UserProgram;
            Catalog catalog = run.split(source, unit);
            if (!mayBeStale
                    || digest(spark, catalog)
                            == digest(
                                    spark,
                                    source.split(
                                            spark,
                                            run.committer().scratch(),
                                            new Source.Grain(run.planner().tasks(), unit)))) {
                States states = run.execute(
                        catalog,
                        run.pipeline(
                                ReadOptions.DEFAULT,
                                Pipeline.Judges.NONE,
                                request.format().forGeneratedFiles(),
                                Repeats.SINK));
                Repeats repeats = Repeats.exactly(spark, states);
                return run.publish(
                        new Generated(
                                run.collect(states),
                                request.format(),
                                repeats,
                                catalog.notes().avoided()),
                        summary);
            }
            spark.feedback().warning("the generator now prints other cases, so the interrupted run is dropped");
            run.discard();
        }
        return run(spark, request, summary);
    }

    /** A hash of all cases and their places, however they are split. */
    private static long digest(Workers workers, Catalog catalog) throws IOException {
        List<Long> sums = workers.run("comparing", catalog.splits(), (split, worker) -> {
            AtomicLong sum = new AtomicLong();
            split.read(new SplitReader(worker, ReadOptions.DEFAULT), file -> {
                for (Entry entry = file.next(); entry != null; entry = file.next()) {
                    StringBuilder text =
                            new StringBuilder(file.name().source() + " " + entry.index() + " " + file.origin(entry));
                    requireNonNull(entry.value()).write(text);
                    sum.addAndGet(
                            ByteBuffer.wrap(DigestUtils.sha256(text.toString())).getLong());
                }
                return true;
            });
            return sum.get();
        });
        return sums.stream().mapToLong(Long::longValue).sum();
    }
}
