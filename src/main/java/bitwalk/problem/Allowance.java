package bitwalk.problem;

import bitwalk.search.Budget;
import bitwalk.search.Watch;
import java.util.function.BooleanSupplier;

/**
 * What one thread's solvers may take.
 *
 * @param cancelled whether their task has been cancelled
 */
public record Allowance(long memoryBytes, CaseLimit limit, BooleanSupplier cancelled) {
    /** Outside any task, with the default limit. */
    public static Allowance of(long memoryBytes) {
        return of(memoryBytes, CaseLimit.DEFAULT);
    }

    public static Allowance of(long memoryBytes, CaseLimit limit) {
        return new Allowance(memoryBytes, limit, () -> false);
    }

    public Allowance withMemory(long bytes) {
        return new Allowance(bytes, limit, cancelled);
    }

    /** Whoever uses it begins each case on its watch. */
    public Budget newBudget() {
        return new Budget(memoryBytes, new Watch(cancelled));
    }
}
