package bitwalk.job.update;

import bitwalk.input.ReadOptions;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Judges;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Sink;
import bitwalk.job.engine.Task;
import bitwalk.judge.Judge;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.run.rows.PartWriter;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.find.InputFile;
import bitwalk.storage.Location;
import bitwalk.work.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Stands before a sink that replaces stored answers. That gets nothing if one of them doesn't look like an answer, if they are right
 * with other options, or if they speak against a goal that we have only assumed.
 */
public record OverwriteGuard<S extends State<S>>(InputSource source, Sink<S> destination)
        implements Sink<OverwriteGuard.Guarded<S>> {
    public record Guarded<S extends State<S>>(Evidence evidence, S answers) implements State<Guarded<S>> {
        @Override
        public void merge(Guarded<S> later) {
            evidence.merge(later.evidence);
            answers.merge(later.answers);
        }
    }

    @Override
    public Guarded<S> empty() {
        return new Guarded<>(new Evidence(), destination.empty());
    }

    @Override
    public void begin(Draft draft) throws IOException {
        destination.begin(draft);
    }

    @Override
    public List<Writer<Guarded<S>>> writers(Draft draft) throws IOException {
        ReadOptions reading = source.reading();
        List<Writer<Guarded<S>>> writers = new ArrayList<>();
        destination.writers(draft).forEach(writer -> writers.add((task, state) -> writer.open(task, state.answers)));
        writers.add((task, state) -> state.evidence.new Collector(reading, task.solver()));
        return writers;
    }

    @Override
    public void finish(Guarded<S> all, Draft draft, Outcome outcome) throws IOException {
        sampleAnswered(draft, source.reading()).forEach(all.evidence::merge);
        Evidence.Objection objection = all.evidence.objection(this::isMispaired);
        if (objection == null) {
            outcome.excuseWrongAnswers();
            destination.finish(all.answers, draft, outcome);
        } else {
            outcome.addFindings(1);
            outcome.lines(Outcome.Place.LAST)
                    .line("Unclear:", objection.why() + ", so nothing is written")
                    .item(objection.advice());
        }
    }

    /** The tasks of {@code --only-missing} read no stored answer, so one more judges a few of the tests that they left out. */
    private static List<Evidence> sampleAnswered(Draft draft, ReadOptions reading) throws IOException {
        List<Split> splits = Catalog.spread(draft.catalog().answered(), InputSource.SAMPLED_FILES);
        Location scratch = draft.scratch();
        List<Task> tasks = splits.isEmpty() ? List.of() : List.of(new Task(0, splits));
        return draft.cluster().run("sampling", tasks, (task, worker) -> {
            Evidence evidence = new Evidence();
            Judges judges = attempt -> new SampleJudge(task.splits().size());
            PartWriter.Opener collector = attempt -> evidence.new Collector(reading, attempt.solver());
            new Pipeline(reading, PathNotation.NONE, SampleJudge.LIMIT, judges, List.of(collector))
                    .runAside(task, worker, scratch);
            return evidence;
        });
    }

    /** Such a file is left alone, and says nothing of the others. */
    private boolean isMispaired(String name) throws IOException {
        for (InputFile file : source.inputs().files()) {
            if (file.name().equals(name) && file.stored() != null) {
                return file.stored().blob().holdsCase(source.spark().storage());
            }
        }
        return false;
    }

    /** Judges only the first few stored answers of each contest file, and stops after a few seconds. */
    static final class SampleJudge implements Judge {
        static final CaseLimit LIMIT = new CaseLimit(1000L);

        private static final int MOST_CASES = 128;

        private final long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(10);
        private final int casesPerFile;
        private int left;

        SampleJudge(int files) {
            this.casesPerFile = MOST_CASES / files;
        }

        @Override
        public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
            left = casesPerFile;
            new StoredAnswersJudge()
                    .judge(file, () -> --left < 0 || !wantsMore() ? null : results.next(), (result, judgement) -> {
                        // The answers of the cases that were left out are no extra ones.
                        if (result != null || (left >= 0 && wantsMore())) {
                            out.accept(result, judgement);
                        }
                    });
        }

        @Override
        public boolean wantsMore() {
            return System.nanoTime() - deadline < 0;
        }
    }
}
