package bitwalk.job.update;

import static java.util.Objects.requireNonNull;

import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.ExitStatus;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.JobResult;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.job.engine.Totals;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.files.Staging;
import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.pairing.AnswerTarget;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.IoThreads;
import bitwalk.work.States;
import bitwalk.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * {@code check --update}: a check, after which the wrong answer files are replaced and the missing ones created.
 *
 * <p>The run is published first, with the old files in it, and as one that has mended nothing. So a kill loses no answer and
 * leaves no false claim. Its manifest and summary are rewritten afterwards.
 */
public record UpdateJob(CheckJob check, boolean soleWriter) implements Job<UpdateJob.Outcome> {
    /** What became of the answer files, or of a table. */
    public sealed interface Outcome extends JobResult permits Updated, TableUpdateJob.Updated {
        CheckJob.Checked checked();

        @Override
        default Totals totals() {
            return checked().totals();
        }
    }

    /**
     * The first {@code done} of the {@code targets} have been written.
     *
     * @param spared the files that pair as wrong answers, but hold a case or no text
     * @param whyKept what speaks for keeping the stored answers, if anything. Then nothing is written
     */
    public record Updated(
            CheckJob.Checked checked,
            List<AnswerTarget> targets,
            int done,
            List<String> spared,
            OverwriteGuard.@Nullable Objection whyKept)
            implements Outcome {

        @Override
        public Map<String, ?> counts() {
            Map<String, Object> counts = new HashMap<>(checked.counts());
            counts.put("mended", done);
            return counts;
        }

        /** What an update mends is no longer a finding. */
        @Override
        public boolean hasFindings() {
            return totals().tally().unanswered() + checked.unpaired() + spared.size() > 0 || whyKept != null;
        }

        @Override
        public int exitStatus() {
            return done < targets.size() ? ExitStatus.FAILED : Outcome.super.exitStatus();
        }
    }

    @Override
    public Outcome run(SparkWorkers spark, RunRequest request, Function<Outcome, String> summary) throws IOException {
        Inputs found = InputSource.find(spark, check.selection(), AnswerUse.UPDATED);
        CheckJob check = this.check.on(found);
        if (!found.lakeTables().isEmpty()) {
            return new TableUpdateJob(check, found, soleWriter).run(spark, request, summary);
        }
        Map<Boolean, List<InputFile>> leftOut =
                byAnswers(spark, found.files(), check.selection().onlyMissing());
        Inputs solved = found.only(requireNonNull(leftOut.get(false)));
        try (Run run = Run.begin(
                spark, request, "check", Reads.of(found), check.selection(), check.reading(), Map.of("update", true))) {
            Catalog catalog =
                    run.split(new InputSource(spark, check.selection(), solved, check.reading()), Source.Unit.CASE);
            States states = run.execute(
                    catalog, check.pipeline(run, catalog, RightAnswers.SINK, OverwriteGuard.sink(check.reading())));
            CheckJob.Checked checked = CheckJob.collect(spark, run, solved, catalog, states);
            List<InputFile> sampled = SampleJudge.among(requireNonNull(leftOut.get(true)));
            Location scratch = run.committer().scratch().child("sample");
            Inputs staged = Staging.stage(spark, Inputs.NONE.only(sampled), scratch);
            OverwriteGuard.sample(
                    spark,
                    new FileSource(staged.files(), List.of(), check.reading())
                            .split(spark, scratch, new Source.Grain(1, Source.Unit.CASE))
                            .splits(),
                    check.reading(),
                    scratch,
                    states);
            OverwriteGuard.Objection whyKept =
                    OverwriteGuard.find(states, source -> isMispaired(spark.storage(), found, source));
            UpdatePlanner.Plan plan = new UpdatePlanner(spark.storage(), found)
                    .plan(
                            whyKept == null
                                    ? states.get(RightAnswers.class, RightAnswers::new)
                                            .toWrite()
                                    : Map.of());
            AnswerFileUpdater updater = new AnswerFileUpdater(spark.storage(), found.leftovers(), plan.updates());
            Supplier<Updated> soFar =
                    () -> new Updated(checked, updater.targets(), updater.done(), plan.spared(), whyKept);
            updater.backUp(run.committer().draft());
            run.publish(soFar.get(), summary);
            // Closed also if a write fails, so that the run says how far the update got.
            try (Closeable unused = () -> run.republish(soFar.get(), summary)) {
                updater.update(checked.totals().output());
            }
            return soFar.get();
        }
    }

    /** The files by whether they are left out because they have answers. A blank answer file has none. */
    private static Map<Boolean, List<InputFile>> byAnswers(Workers workers, List<InputFile> files, boolean onlyMissing)
            throws IOException {
        Iterator<Boolean> answered = new IoThreads(32, "reading", workers.feedback())
                .map(
                        onlyMissing ? files : List.of(),
                        file -> file.stored() != null && !file.stored().blob().isBlank(workers.storage()))
                .iterator();
        return files.stream().collect(Collectors.partitioningBy(file -> onlyMissing && answered.next()));
    }

    private static boolean isMispaired(Storage storage, Inputs found, String source) throws IOException {
        AnswerFile stored = requireNonNull(found.files().stream()
                .filter(file -> file.name().equals(source))
                .findFirst()
                .orElseThrow()
                .stored());
        return stored.blob().holdsCase(storage);
    }
}
