package bitwalk.api.sql;

import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Task;
import bitwalk.problem.Case;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.InputColumnWriter;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.source.Notes;
import bitwalk.spark.Packed;
import bitwalk.spark.SparkCluster;
import bitwalk.spark.SparkWorker;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** One query's reading of a DataFrame. A partition is a task of the engine, whose one sink hands its rows to Spark. */
record CaseScan(FramePlan plan, CaseStruct wanted) implements Scan, Batch {
    /** The columns that only a search can fill. */
    private static final Set<Column> OF_ANSWERS = Set.of(
            Column.STATUS,
            Column.MOVES,
            Column.ANSWER,
            Column.PATH,
            Column.STATES,
            Column.SOLVE_NS,
            Column.ERROR,
            Column.OUTPUT,
            Column.VERDICT,
            Column.GOT,
            Column.OUTCOME,
            Column.CLAIMED_MOVES,
            Column.FIRST_BAD_MOVE,
            Column.DETAIL);

    private record Partition(Packed<Task> task) implements InputPartition {}

    @Override
    public StructType readSchema() {
        return wanted.type();
    }

    @Override
    public String description() {
        return solves() ? "bitwalk, solving" : "bitwalk, not solving";
    }

    @Override
    public Batch toBatch() {
        return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
        return plan.planned().tasks().stream()
                .map(task -> new Partition(Packed.of(task)))
                .toArray(InputPartition[]::new);
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        FramePlan.Planned planned = plan.planned();
        boolean holdsFiles = planned.hasInputColumn()
                && (wanted.columns().contains(Column.INPUT) || wanted.columns().contains(Column.OUTPUT));
        return new Readers(planned.pipeline(), planned.handle(), planned.scratch(), wanted, solves(), holdsFiles);
    }

    private boolean solves() {
        return wanted.columns().stream().filter(wanted::fills).anyMatch(OF_ANSWERS::contains);
    }

    private record Readers(
            Pipeline pipeline,
            SparkCluster.Handle handle,
            Location scratch,
            CaseStruct wanted,
            boolean solves,
            boolean holdsFiles)
            implements PartitionReaderFactory {
        @Override
        public PartitionReader<InternalRow> createReader(InputPartition partition) {
            SparkWorker worker = handle.worker();
            return new RowQueue(worker, wanted, queue -> run(((Partition) partition).task.get(), worker, queue));
        }

        private void run(Task task, SparkWorker worker, RowQueue queue) throws IOException {
            Pipeline toSpark = new Pipeline(
                    pipeline.reading(),
                    wanted.columns().contains(Column.PATH) ? pipeline.path() : PathNotation.NONE,
                    pipeline.caseLimit(),
                    pipeline.judges(),
                    List.of(
                            attempt -> holdsFiles ? new InputColumnWriter(queue::add) : queue::add,
                            attempt -> (row, result) -> requireSteady(worker, result)));
            Budget budget = new Budget(worker.memory(), pipeline.caseLimit(), queue::isClosed);
            try (TaskAttempt attempt =
                    new TaskAttempt(worker, task.number(), worker.folder(scratch), worker.folder(scratch))) {
                toSpark.run(task, attempt, solves ? CaseSolver.tuned(budget) : CaseSolver.skipping(budget));
                FramePlan.log(attempt.states().get(Notes.class, Notes::new));
            }
        }

        /** Spark takes it that a stage gives the same rows when it is run again. A case near its time limit may not. */
        private void requireSteady(SparkWorker worker, @Nullable Result result) throws IOException {
            Case posed = result == null || worker.task().stageAttemptNumber() == 0
                    ? null
                    : result.entry().value();
            long limit = posed == null
                    ? Deadline.NO_TIME_LIMIT
                    : pipeline.caseLimit().nanosFor(posed.mayTakeLong());
            if (result != null
                    && limit != Deadline.NO_TIME_LIMIT
                    && (result.solution() == null || result.solveNanos() > limit / 2)) {
                throw new IOException(
                        "Spark is running a stage again, and a case near its time limit may get another row this time; raise case-limit, or write the rows out before you shuffle them");
            }
        }
    }
}
