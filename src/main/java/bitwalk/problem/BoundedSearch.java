package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One solvable case's IDA*, a length at a time and by parts, so that many threads can share the work. A path is given as its
 * <em>empties</em>: the empty vertex of each position, from the start on. Paths are tried in a fixed order, which is that of
 * {@link Prefixes}, and the first of the shortest ones is never cut. So it doesn't depend on the heuristic or on the parts.
 */
public interface BoundedSearch extends AutoCloseable {
    /** The empty vertex of the start. */
    int empty();

    /** For each vertex, where the empty one goes from there, in the order of the search. */
    int[][] neighbours();

    /** No path is shorter. All lengths differ from it by an even number. */
    int leastLength();

    /** The first path of this length that begins so; null if there is none. No shorter path may exist. */
    int @Nullable [] search(int[] prefix, int length);

    List<Move> movesAlong(int[] empties);

    /** The moves that it has tried. */
    long searched();

    /** Builds the tables that a search of so many moves has paid for. Returns the name of the best in the table folder; empty if it is too small for a file. */
    String buildTables(long moves);

    /** How many times as long as usual it should go on alone, since its parts would repeat each other's work. */
    default int patience() {
        return 1;
    }

    @Override
    void close();

    /** The whole search, in this thread. Only from here on may the budget give a case up to be divided. */
    default SearchResult solve(boolean withPath, Budget budget) {
        budget.allowDividing(patience());
        int[] empties = null;
        for (int length = leastLength(); empties == null; length = Math.max(length + 2, leastLength())) {
            budget.prove(length);
            empties = search(new int[] {empty()}, length);
        }
        return new SearchResult(empties.length - 1, searched(), withPath ? movesAlong(empties) : List.of());
    }
}
