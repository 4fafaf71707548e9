package bitwalk.search;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A search needs more memory than its {@link Memory} has. A thriftier one may still solve the case. */
public final class OutOfBudgetException extends TooLargeException {
    private static final long serialVersionUID = 1L;

    OutOfBudgetException(long taskBytes) {
        super(
                "the search needs more memory than the " + (taskBytes >> 20) + " MB that its task has",
                "give it a larger heap, or fewer cores for the same heap");
    }

    /** What a search returns, or null if it passed its budget. */
    public static <T> @Nullable T orNull(Supplier<@Nullable T> search) {
        try {
            return search.get();
        } catch (OutOfBudgetException e) {
            return null;
        }
    }
}
