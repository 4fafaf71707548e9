package bitwalk.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One solvable case's IDA*, a length at a time and by parts, so that many threads can share the work. A prefix is given as its
 * <em>empties</em>: the empty vertex of each position, from the start on. Paths are tried in a fixed order, which is that of
 * {@link Prefixes}, and the first of the shortest ones is never cut. So it doesn't depend on the heuristic or on the parts.
 */
public interface BoundedSearch extends AutoCloseable {
    /** At least so many, unless they would be longer than {@code mostMoves}. */
    Prefixes prefixes(long least, int mostMoves);

    /** No path is shorter. All lengths differ from it by an even number. */
    int leastLength();

    /** The first path of this length that begins so; null if there is none. No shorter path may exist. */
    @Nullable
    List<Move> search(int[] prefix, int length);

    /** The moves that it has tried. */
    long searched();

    /**
     * Builds the tables that a search of so many moves has paid for.
     *
     * @param evenLarge false for one of many searches that get their large tables from a single builder, now and later
     * @return the name of the best in the table folder; empty if it is too small for a file
     */
    String buildTables(long moves, boolean evenLarge);

    /** The whole search, in this thread; or {@link SearchResult#UNFINISHED} once its deadline says to divide it. */
    SearchResult solve(boolean withPath);

    @Override
    void close();
}
