package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solvers;
import bitwalk.search.TooLargeException;
import bitwalk.text.Fault;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads and solves one case after another. It reuses its solvers' buffers, so it belongs to one thread. */
public final class CaseSolver {
    private final Solvers solvers;
    private final boolean withPath;

    public CaseSolver(Solvers solvers, boolean withPath) {
        this.solvers = solvers;
        this.withPath = withPath;
    }

    /** Null after the last case. A case that is invalid, or too large for the solver's memory or time, gets a fault. */
    public @Nullable Result next(CaseStream cases) throws IOException {
        long start = System.nanoTime();
        Entry entry = cases.next();
        long read = System.nanoTime();
        if (entry == null) {
            return null;
        }
        if (entry.value() == null) {
            return new Result(entry, null, entry.fault(), read - start, 0);
        }
        try {
            long tables = solvers.tableNanos();
            SearchResult solution = solvers.solve(requireNonNull(entry.problem()), entry.value(), withPath);
            return new Result(
                    entry, solution, null, read - start, System.nanoTime() - read - (solvers.tableNanos() - tables));
        } catch (TooLargeException e) {
            return new Result(
                    entry, null, Fault.pastLimit(entry.line(), requireNonNull(e.getMessage())), read - start, 0);
        }
    }
}
