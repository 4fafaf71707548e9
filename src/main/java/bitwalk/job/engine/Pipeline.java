package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
import bitwalk.judge.Judge;
import bitwalk.judge.Judgement;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.summary.Tally;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * What every task does: it reads its splits, solves their cases, has the results judged, and writes the rows. A job chooses
 * the judge and the sinks.
 *
 * @param path whether each case gets one shortest sequence of moves
 */
public record Pipeline(
        ReadOptions reading,
        boolean path,
        CaseLimit caseLimit,
        RunFormat.Layout layout,
        Delivery delivery,
        SharedFolderProbe probe)
        implements Serializable {
    public AttemptFolder folder(Worker worker) {
        return delivery.folder(worker);
    }

    /** What a task's solver may spend, if it has so much of the task's memory. */
    public Budget budget(Worker worker, long bytes) {
        return new Budget(bytes, caseLimit, worker::isCancelled);
    }

    public Part run(Task task, Worker worker, Judge judge, Sink<?>... sinks) throws IOException {
        return run(task, worker, CaseSolver.tuned(budget(worker, worker.memory())), judge, sinks);
    }

    /** For a judge that shares the task's solvers. */
    public Part run(Task task, Worker worker, CaseSolver solvers, Judge judge, Sink<?>... sinks) throws IOException {
        probe.check(worker);
        SplitReader reader = new SplitReader(worker, reading);
        List<PartWriter> ofFormat = layout.open(worker.storage(), folder(worker), task.number());
        List<PartWriter> writers = new ArrayList<>(ofFormat);
        Map<String, Sink.Writer<?>> ofSinks = new LinkedHashMap<>();
        List<Split> untried = new ArrayList<>();
        FileRunner runner;
        try (Closeable unused = () -> IOUtils.close(writers.toArray(Closeable[]::new))) {
            Sink.Scope scope = new Sink.Scope(worker.storage(), folder(worker), task.number(), reading, solvers);
            for (Sink<?> sink : sinks) {
                Sink.Writer<?> writer = sink.opener().open(scope);
                writers.add(writer.rows());
                ofSinks.put(sink.name(), writer);
            }
            runner = new FileRunner(worker, solvers, judge, writers.toArray(PartWriter[]::new));
            for (Split split : task.splits()) {
                Split left = judge.wantsMore() ? split.read(reader, runner) : split;
                if (left != null) {
                    untried.add(left);
                }
            }
        }
        Map<String, Object> states = new LinkedHashMap<>();
        ofSinks.forEach((name, writer) -> states.put(name, writer.state().get()));
        return new Part(
                task.number(),
                folder(worker),
                runner.tally,
                reader.warnings(),
                reader.sightings(),
                runner.files,
                ofFormat.stream().flatMap(writer -> writer.stashed().stream()).toList(),
                states,
                untried);
    }

    private final class FileRunner implements Split.Visitor {
        private final Worker worker;
        private final String executor;
        private final CaseSolver solver;
        private final Judge judge;
        private final PartWriter[] writers;
        private final Tally tally = new Tally();
        private FileCount files = FileCount.NONE;
        private @Nullable Result last;

        FileRunner(Worker worker, CaseSolver solver, Judge judge, PartWriter[] writers) {
            this.worker = worker;
            this.executor = worker.executor();
            this.solver = solver;
            this.judge = judge;
            this.writers = writers;
        }

        @Override
        public boolean visit(ContestFile file) throws IOException {
            for (PartWriter writer : writers) {
                writer.begin(file);
            }
            judge.judge(file, () -> solveNext(file), (result, judgement) -> write(file, result, judgement));
            for (PartWriter writer : writers) {
                writer.end(file);
            }
            files = files.and(file);
            return judge.wantsMore();
        }

        private @Nullable Result solveNext(ContestFile file) throws IOException {
            worker.stopIfCancelled();
            return solver.next(file, path);
        }

        private void write(ContestFile file, @Nullable Result result, @Nullable Judgement judgement)
                throws IOException {
            String source = file.name().source();
            Row row = result == null ? new Row().set(Column.SOURCE, source) : Row.of(source, result, path, executor);
            row.set(Column.ROW, file.name().row());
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
            tally.add(further ? row.further() : row);
            for (PartWriter writer : writers) {
                writer.write(row, further ? null : result);
            }
        }
    }
}
