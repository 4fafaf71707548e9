package bitwalk.api.sql;

import bitwalk.input.CaseReader;
import bitwalk.input.CaseReaders;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.search.Memory;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.spark.SparkWorker;
import bitwalk.text.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The readers and solvers that all calls on one thread of one task share, so that they have one memory budget.
 *
 * <p>Threads outlive tasks, so a thread holds its solver only weakly, and the task keeps it alive. Spark also computes
 * constants and local tables on the driver, in no task. There a solver lasts until the garbage collector takes it.
 */
final class TaskSolver implements TaskCompletionListener {
    private static final ThreadLocal<WeakReference<TaskSolver>> OF_THREAD =
            ThreadLocal.withInitial(() -> new WeakReference<>(null));

    private final @Nullable TaskContext task;

    private final CaseReaders readers = new CaseReaders();
    private CaseLimit limit = CaseLimit.DEFAULT;
    private @Nullable CaseSolver solvers;
    private boolean warned;

    interface Visitor {
        /** Returns a fault to stop at, or null to go on. */
        @Nullable
        Fault visit(Result result);
    }

    private TaskSolver(@Nullable TaskContext task) {
        this.task = task;
    }

    /** Calls with another limit replace the solvers, so that there is never more than one budget. */
    private CaseSolver solverFor(CaseLimit wanted) {
        if (solvers == null || !limit.equals(wanted)) {
            limit = wanted;
            solvers = CaseSolver.untimed(
                    task == null
                            ? new Budget(Memory.shareOfHeap(1), limit)
                            : new Budget(SparkWorker.taskMemory(), limit, task::isInterrupted));
        }
        return solvers;
    }

    @SuppressWarnings("ReferenceEquality") // Each attempt of a task has one context.
    static TaskSolver current() {
        TaskContext task = TaskContext.get();
        TaskSolver known = OF_THREAD.get().get();
        if (known != null && known.task == task) {
            return known;
        }
        TaskSolver made = new TaskSolver(task);
        OF_THREAD.set(new WeakReference<>(made));
        if (task != null) {
            SparkWorker.applyTableSetting();
            // The task holds its listeners, and through this one the solver, until it ends.
            task.addTaskCompletionListener(made);
        }
        return made;
    }

    /** Nothing needs closing. The solver listens only so that the task holds it. */
    @Override
    public void onTaskCompletion(TaskContext ended) {}

    /** Shows the visitor each case of the input. Returns the fault that it stopped at, or null. */
    @Nullable
    Fault solve(Arguments arguments, InternalRow values, Visitor visitor) throws UnreadableException {
        CaseSolver solver = solverFor(arguments.limit());
        boolean withPath = arguments.wantsPath(values);
        CaseReader reader = readers.of(arguments.problem(values));
        try (Text text = arguments.text(values)) {
            reader.open(text);
            for (Result result = next(solver, reader, withPath);
                    result != null;
                    result = next(solver, reader, withPath)) {
                Fault stop = visitor.visit(result);
                if (stop != null) {
                    return stop;
                }
            }
            text.verify();
            warnOnce(reader);
            return null;
        } catch (UnreadableException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable Result next(CaseSolver solver, CaseReader reader, boolean withPath) throws IOException {
        if (task != null && task.isInterrupted()) {
            throw new TaskKilledException("the task was cancelled");
        }
        return solver.next(reader::next, withPath);
    }

    /** A table may have a title in each of its million rows. */
    private void warnOnce(CaseReader reader) {
        if (!warned) {
            for (Fault warning : reader.warnings()) {
                LoggerFactory.getLogger(Functions.class)
                        .warn("line {} of an input: {}; later inputs get no warning", warning.line(), warning.cause());
                warned = true;
            }
        }
    }
}
