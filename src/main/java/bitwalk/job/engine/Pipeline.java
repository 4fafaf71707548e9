package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
import bitwalk.judge.Judge;
import bitwalk.judge.Judgement;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.FileCount;
import bitwalk.run.summary.Tally;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.KnownAnswers;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.solve.ResultBatch;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.storage.Location;
import bitwalk.work.State;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** What each task of a job does: it reads its splits, solves their cases, has the results judged, and gives the rows to the sinks. */
public record Pipeline(
        ReadOptions reading,
        PathNotation path,
        CaseLimit caseLimit,
        KnownAnswers reused,
        Judges judges,
        List<PartWriter.Opener> writers)
        implements Serializable {

    public Pipeline(
            ReadOptions reading,
            PathNotation path,
            CaseLimit caseLimit,
            Judges judges,
            List<PartWriter.Opener> writers) {
        this(reading, path, caseLimit, KnownAnswers.NONE, judges, writers);
    }

    /** What tasks left undone because their judges wanted no more. */
    public record Untried(List<Split> splits) implements State<Untried> {
        public Untried() {
            this(new ArrayList<>());
        }

        @Override
        public void merge(Untried later) {
            splits.addAll(later.splits);
        }
    }

    public Pipeline judgedBy(Judges other) {
        return new Pipeline(reading, path, caseLimit, reused, other, writers);
    }

    /** What a task's solver may spend. */
    public Budget budget(Worker worker) {
        return new Budget(worker.memory(), caseLimit, worker::isCancelled);
    }

    /** For a task that is no part of the run: it commits nothing, and its states are dropped. */
    public void runAside(Task task, Worker worker, Location scratch) throws IOException {
        try (TaskAttempt attempt = new TaskAttempt(worker, 0, scratch, scratch)) {
            run(task, attempt, CaseSolver.tuned(budget(worker)));
        }
    }

    /** If the judge wants nothing from the start, nothing is written. */
    public void run(Task task, TaskAttempt attempt, CaseSolver solver) throws IOException {
        SplitReader reader = new SplitReader(attempt.worker(), reading);
        attempt.solveWith(solver);
        List<PartWriter> open = new ArrayList<>();
        try (Judge judge = judges.open(attempt);
                Closeable unused = () -> IOUtils.close(open.toArray(Closeable[]::new))) {
            for (PartWriter.Opener writer : judge.wantsMore() ? writers : List.<PartWriter.Opener>of()) {
                open.add(writer.open(attempt));
            }
            FileRunner runner = new FileRunner(attempt, judge, open.toArray(PartWriter[]::new));
            for (Split split : task.splits()) {
                Split left = judge.wantsMore() ? split.read(reader, runner) : split;
                if (left != null) {
                    attempt.states().get(Untried.class, Untried::new).splits.add(left);
                }
            }
        }
        attempt.states().add(reader.notes());
    }

    private final class FileRunner implements Split.Visitor {
        private final Worker worker;
        private final String executor;
        private final ResultBatch results;
        private final Judge judge;
        private final PartWriter[] writers;
        private final Tally tally;
        private final FileCount files;
        private final Row row = new Row();
        private @Nullable Result last;

        FileRunner(TaskAttempt attempt, Judge judge, PartWriter[] writers) {
            this.tally = attempt.states().get(Tally.class, Tally::new);
            this.files = attempt.states().get(FileCount.class, FileCount::new);
            this.worker = attempt.worker();
            this.executor = worker.executor();
            this.results = new ResultBatch(attempt.solver(), path.isWanted());
            this.judge = judge;
            this.writers = writers;
        }

        @Override
        public boolean visit(ContestFile file) throws IOException {
            row.set(Column.SOURCE, file.name().source())
                    .set(Column.ROW, file.name().row());
            for (PartWriter writer : writers) {
                writer.begin(file);
            }
            results.beginFile();
            judge.judge(file, () -> solveNext(file), (result, judgement) -> write(file, result, judgement));
            for (PartWriter writer : writers) {
                writer.end(file);
            }
            files.add(file);
            return judge.wantsMore();
        }

        private @Nullable Result solveNext(ContestFile file) throws IOException {
            worker.stopIfCancelled();
            return results.next(file);
        }

        private void write(ContestFile file, @Nullable Result result, @Nullable Judgement judgement)
                throws IOException {
            row.clearCase();
            if (result != null) {
                row.answered(result, path, executor);
            }
            ContestFile.Origin origin = result == null ? null : file.origin(result.entry());
            if (origin != null) {
                row.madeFrom(origin);
            }
            if (judgement != null) {
                row.judged(judgement);
            }
            @SuppressWarnings("ReferenceEquality") // A judge passes the very same result on for each solution.
            boolean further = result != null && result == last;
            last = result;
            if (result != null && origin == null && !further) {
                tally.goalHint().add(result);
            }
            tally.add(further ? row.further() : row);
            for (PartWriter writer : writers) {
                writer.write(row, further ? null : result);
            }
        }
    }
}
