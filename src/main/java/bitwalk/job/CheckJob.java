package bitwalk.job;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Part;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.spark.SparkWorkers;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** {@code check}: answers every case of the inputs, and judges the stored answers. */
public record CheckJob(Selection selection, ReadOptions reading) implements Job<CheckJob.Checked> {
    /** {@code unpaired} counts the answer files with no input. */
    public record Checked(Totals totals, Skipped skipped, long unpaired, Repeats repeats) implements JobResult {
        @Override
        public Map<String, ?> counts() {
            return repeats.andCounts(Map.of("skipped", skipped.byName(), "unpaired", unpaired));
        }
    }

    @Override
    public Checked run(SparkWorkers spark, RunRequest request, Function<Checked, String> summary) throws IOException {
        Inputs found = InputFinder.find(spark, selection, AnswerUse.READ);
        try (Run run = Run.begin(spark, request, "check", Reads.of(found), selection, reading)) {
            Catalog catalog = run.split(new InputSource(spark, selection, found, reading), Source.Unit.CASE);
            Pipeline pipeline = run.answering(catalog, reading);
            List<Part> parts = run.execute(catalog, pipeline, StoredAnswersJudge::new, Repeats.SINK);
            return run.publish(commit(spark, run, found, catalog, parts), summary);
        }
    }

    /** Also for the jobs that build on a check. The parts were run with {@link Repeats#SINK}. */
    public static Checked commit(Workers workers, Run run, Inputs found, Catalog catalog, List<Part> parts)
            throws IOException {
        Repeats repeats = Repeats.cheaply(workers, parts, Repeats.AT_ONCE);
        return new Checked(run.commit(parts), Skipped.of(found, catalog, parts), catalog.unpaired(), repeats);
    }
}
