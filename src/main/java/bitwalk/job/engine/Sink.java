package bitwalk.job.engine;

import static java.util.Objects.requireNonNull;

import bitwalk.input.ReadOptions;
import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.PartWriter;
import bitwalk.solve.CaseSolver;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Where a job's rows go besides the run's own files: a writer in each task, which leaves a small state for the driver.
 *
 * @param name tells the sinks of one job apart
 */
public record Sink<S>(String name, Opener<S> opener) implements Serializable {
    /** What a task offers its writers. */
    public record Scope(Storage storage, AttemptFolder attempt, int part, ReadOptions reading, CaseSolver solvers) {}

    /** {@code state} is asked for once {@code rows} has been closed. */
    public record Writer<S>(PartWriter rows, Supplier<S> state) {}

    @FunctionalInterface
    public interface Opener<S> extends Serializable {
        Writer<S> open(Scope task) throws IOException;
    }

    /** In the order of the input. The parts must have been run with this sink. */
    @SuppressWarnings("unchecked") // The state of this name came from this sink's writer.
    public List<S> statesOf(List<Part> parts) {
        return parts.stream()
                .sorted(Comparator.comparingInt(Part::number))
                .map(part -> (S) requireNonNull(part.states().get(name)))
                .toList();
    }
}
