package bitwalk.job.divide;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.search.TooLargeException;
import bitwalk.solve.LongCase;
import bitwalk.storage.Location;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The driver's record of how far one case's search has got. Lane i has prefixes i, i + lanes, and so on. */
final class DividedCase {
    private static final long LEAST_SLICE_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long MOST_SLICE_NANOS = TimeUnit.SECONDS.toNanos(60);

    /** The lanes learn of a path only when their slices end, so a slice is this small a part of the search so far. */
    private static final int SLICES_SO_FAR = 20;

    final LongCase posed;

    private SharedTables tables = new SharedTables(null, "", 0);
    private int length;

    /** The next prefix of each lane; none until this length has been dealt out. */
    private long[] next = new long[0];

    /** The lowest prefix that has a path so far, and that path. */
    private long first = Slice.DONE;

    private @Nullable List<Move> path;
    private @Nullable String fault;
    private long moves;
    private long nanos;

    DividedCase(LongCase posed, LongCase.Outcome begun) {
        this.posed = posed;
        this.length = begun.proved();
        this.nanos = begun.nanos();
    }

    LongCase.Outcome outcome() {
        boolean solved = path != null && LongStream.of(next).allMatch(prefix -> prefix >= first);
        return new LongCase.Outcome(
                solved ? new SearchResult(length, moves, requireNonNull(path)) : null,
                solved ? null : fault,
                length,
                nanos);
    }

    long nanos() {
        return nanos;
    }

    /** Before the first slice, the moves are guessed from the time. */
    long searchedMoves() {
        return Math.max(moves, nanos / 100);
    }

    /** Only a task can tell which tables are due. One is asked each time that the search has grown by half. */
    boolean asksForTables() {
        return 2 * searchedMoves() > 3 * tables.paidFor();
    }

    SharedTables tables(@Nullable Location folder) {
        return new SharedTables(folder, tables.name(), tables.paidFor());
    }

    void takeTables(SharedTables built) {
        tables = built;
    }

    /** {@code lanes} counts only for a length that has not begun. */
    List<Slice> slices(int lanes, long limitNanos, @Nullable Location tableFolder) {
        next = next.length > 0 ? next : LongStream.range(0, lanes).toArray();
        // Once a lane has a path, the others need about one more slice, and the answer is worth that.
        long left = path == null ? limitNanos - nanos : TimeUnit.DAYS.toNanos(1);
        long each = Math.min(
                left / next.length + 1,
                Math.max(LEAST_SLICE_NANOS, Math.min(MOST_SLICE_NANOS, nanos / next.length / SLICES_SO_FAR)));
        return LongStream.of(next)
                .filter(prefix -> prefix < first)
                .mapToObj(
                        prefix -> new Slice(posed, length, next.length, prefix, first, each, left, tables(tableFolder)))
                .toList();
    }

    void takeSlice(Slice slice, Slice.Searched searched) {
        next[(int) (slice.next() % next.length)] = searched.next();
        moves += searched.moves();
        nanos += searched.nanos();
        fault = fault == null ? searched.fault() : fault;
        if (searched.path() != null && searched.next() < first) {
            first = searched.next();
            path = searched.path();
        }
    }

    /** After all slices of a round have been taken. */
    void endRound(int leastLength, long limitNanos) {
        if (path == null && (leastLength > length || LongStream.of(next).allMatch(prefix -> prefix == Slice.DONE))) {
            length = Math.max(length + 2, leastLength);
            next = new long[0];
        }
        if (path == null && fault == null && nanos >= limitNanos) {
            fault = TooLargeException.pastTime(limitNanos).describe(length);
        }
    }
}
