package bitwalk.solve;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Case;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Solves a few quick cases of a file in a row before it hands them on. They then share readings of the clock, and the work of their fingerprints. */
public final class ResultBatch {
    private static final int MOST_CASES = 8;

    /** A case that takes longer may be large, so it ends its batch. */
    private static final long QUICK_NANOS = 100_000;

    private final CaseSolver solver;
    private final boolean withPath;
    private final Queue<Result> solved = new ArrayDeque<>();
    private final List<Case> cases = new ArrayList<>();
    private boolean ended;

    public ResultBatch(CaseSolver solver, boolean withPath) {
        this.solver = solver;
        this.withPath = withPath;
    }

    /** Forgets what is left of the file before. */
    public void beginFile() {
        solved.clear();
        ended = false;
    }

    /** As {@link CaseSolver#next}. */
    public @Nullable Result next(CaseStream file) throws IOException {
        if (solved.isEmpty() && !ended) {
            fill(file);
        }
        return solved.poll();
    }

    private void fill(CaseStream file) throws IOException {
        Result result = solver.next(file, withPath);
        for (; result != null; result = solver.nextAtOnce(file, withPath)) {
            solved.add(result);
            Case posed = result.entry().value();
            if (result.solution() == null || posed == null || result.parseNanos() + result.solveNanos() > QUICK_NANOS) {
                break;
            }
            cases.add(posed);
            if (cases.size() == MOST_CASES) {
                requireNonNull(result.entry().problem()).prepareFingerprints(cases);
                break;
            }
        }
        ended = result == null;
        cases.clear();
    }
}
