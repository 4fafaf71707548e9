package bitwalk.job.stress;

import bitwalk.input.ReadOptions;
import bitwalk.job.Tests;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Planner;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Task;
import bitwalk.job.engine.Totals;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standings;
import bitwalk.run.rows.PartWriter;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code stress}: gives contest files to solutions, judges what they print, and saves the files that tell them apart. */
public record StressJob(Stress stress, Tests tests) implements Job<StressJob.Tested> {
    /** The cost of starting a process, or of a reference search, in microseconds. */
    private static final long ATTEMPT_EFFORT = 10_000;

    /**
     * What a stress test found.
     *
     * @param untried the cases that were left when the test stopped early
     * @param standings null for a test of bitwalk's own solver
     * @param whyNoSandbox null if the solutions ran in one
     * @param replayOptions those that name the solution of the first failure, and judge it in the same way
     */
    public record Tested(
            Totals totals,
            ReadOptions reading,
            long untried,
            @Nullable Long avoided,
            @Nullable Standings standings,
            @Nullable String whyNoSandbox,
            List<SavedFailure> failures,
            List<String> replayOptions)
            implements JobResult {
        @Override
        public Map<String, ?> counts() {
            return Map.of("untried", untried);
        }

        @Override
        public boolean hasFindings() {
            return totals.tally().findings() > 0 || (standings != null && standings.surprises() > 0);
        }
    }

    @Override
    public Tested run(SparkWorkers spark, RunRequest request, Function<Tested, String> summary) throws IOException {
        Inputs found = tests.find(spark);
        SolutionSet solutionSet = SolutionSet.prepare(spark, stress, tests.tested(found));
        List<Location> reads = Stream.concat(
                        found.used().stream(),
                        Stream.concat(stress.ship().stream(), stress.solutions().stream())
                                .map(file -> Location.local(Path.of(file))))
                .toList();
        try (Run run = Run.begin(
                spark,
                request,
                "stress",
                new Reads(reads, found),
                tests.reading(found),
                tests.settings(),
                stress.settings(),
                solutionSet.stress().rules().settings())) {
            Catalog catalog = run.split(tests.source(spark, found), Source.Unit.FILE);
            List<PartWriter.Opener> sinks =
                    tests.sinks(request.format(), run.committer().target(), () -> catalog.names(spark));
            // Each round brings its own judge.
            Pipeline pipeline = run.pipeline(tests.reading(found), Pipeline.Judges.NONE, sinks);
            Planner planner = new Planner(
                    spark.coresFor(catalog.files() * solutionSet.size() * Source.Grain.FILE_EFFORT),
                    request.partitions());
            List<Task> tasks = planner.pack(catalog.splits(), solutionSet.size() * ATTEMPT_EFFORT);
            Rounds rounds = Rounds.run(
                    spark, run, pipeline, solutionSet, tasks, spark.isLocal() && request.partitions() == null);
            Retest retest = new Retest(solutionSet, pipeline, run.committer().scratch());
            List<SavedFailure> failures = FailureSaver.save(spark, retest, rounds.kept(), run.committer());
            List<Standings.ChosenTest> chosen = TestPicker.save(spark, retest, rounds.kept(), run.committer());
            Totals totals = run.collect(rounds.states());
            return run.publish(
                    new Tested(
                            totals,
                            tests.reading(found),
                            rounds.untried(),
                            catalog.notes().avoided(),
                            Grader.standings(solutionSet, totals.tally(), rounds, chosen),
                            solutionSet.whyNoSandbox(),
                            failures,
                            failures.isEmpty()
                                    ? List.of()
                                    : solutionSet
                                            .stress()
                                            .optionsFor(
                                                    solutionSet.named(
                                                            failures.get(0).solution()),
                                                    request.caseLimit())),
                    summary);
        }
    }
}
