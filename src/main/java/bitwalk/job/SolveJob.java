package bitwalk.job;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.run.repeats.Repeats;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.spark.SparkWorkers;
import bitwalk.work.States;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;

/** {@code solve}: answers every case of the inputs. */
public record SolveJob(Selection selection, ReadOptions reading) implements Job<SolveJob.Solved> {
    public record Solved(Totals totals, Repeats repeats) implements JobResult {
        @Override
        public Map<String, ?> counts() {
            return repeats.andCounts(Map.of());
        }
    }

    @Override
    public Solved run(SparkWorkers spark, RunRequest request, Function<Solved, String> summary) throws IOException {
        Inputs found = InputSource.find(spark, selection, AnswerUse.IGNORED);
        ReadOptions reading = found.reading(this.reading);
        try (Run run = Run.begin(spark, request, "solve", Reads.of(found), selection, reading)) {
            Catalog catalog = run.split(new InputSource(spark, selection, found, reading), Source.Unit.CASE);
            States states = run.execute(
                    catalog, run.pipeline(reading, Pipeline.Judges.NONE, run.answerSinks(catalog), Repeats.SINK));
            Repeats repeats = Repeats.estimate(spark, states);
            return run.publish(new Solved(run.collect(states), repeats), summary);
        }
    }
}
