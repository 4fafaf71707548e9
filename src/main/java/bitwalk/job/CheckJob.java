package bitwalk.job;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.rows.PartWriter;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.spark.SparkWorkers;
import bitwalk.work.States;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.ArrayUtils;

/** {@code check}: answers every case of the inputs, and judges the stored answers. */
public record CheckJob(Selection selection, ReadOptions reading) implements Job<CheckJob.Checked> {
    /** {@code unpaired} counts the answer files with no input. */
    public record Checked(Totals totals, long unpaired, Repeats repeats) implements JobResult {
        @Override
        public Map<String, ?> counts() {
            return repeats.andCounts(Map.of("unpaired", unpaired));
        }
    }

    @Override
    public Checked run(SparkWorkers spark, RunRequest request, Function<Checked, String> summary) throws IOException {
        Inputs found = InputSource.find(spark, selection, AnswerUse.READ);
        CheckJob job = on(found);
        try (Run run = Run.begin(spark, request, "check", Reads.of(found), selection, job.reading)) {
            Catalog catalog = run.split(new InputSource(spark, selection, found, job.reading), Source.Unit.CASE);
            States states = run.execute(catalog, job.pipeline(run, catalog));
            return run.publish(collect(spark, run, found, catalog, states), summary);
        }
    }

    /** The same, with what these inputs say of their problem. */
    public CheckJob on(Inputs found) throws IOException {
        return new CheckJob(selection, found.reading(reading));
    }

    /** A job that builds on a check adds its own sinks. */
    public Pipeline pipeline(Run run, Catalog catalog, PartWriter.Opener... more) throws IOException {
        boolean storedMoves = reading.storedMoves();
        return run.pipeline(
                reading,
                task -> new StoredAnswersJudge(storedMoves),
                run.answerSinks(catalog),
                ArrayUtils.add(more, Repeats.SINK));
    }

    public static Checked collect(Workers workers, Run run, Inputs found, Catalog catalog, States states)
            throws IOException {
        Repeats repeats = Repeats.estimate(workers, states);
        return new Checked(run.collect(states), catalog.notes().unpaired(), repeats);
    }
}
