package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Position;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A lower bound on the moves that a position needs: the sum of its distances in the {@link PatternTable}s of disjoint groups.
 * Each table counts only the moves of its own pieces, so no move counts twice (Korf and Felner, "Disjoint pattern database
 * heuristics", 2002).
 *
 * <p>It keeps two words for each node of a search. The first says which group's piece is on each vertex. Groups count from 1,
 * and each bit of that number has a set of 16 vertices. The second has the sum, and each group's entry in its table.
 *
 * <pre>
 * first   | vertices with bit 3 | with bit 2 | with bit 1 | with bit 0 |   16 bits each
 * second  | sum: 16 bits        | ... | entry 1 | entry 0 |               entryBits each
 * </pre>
 *
 * <p>Cost: one table's look-up for each move.
 */
final class PatternHeuristic {
    private static final int SUM_SHIFT = 48;

    /** By a group's number: multiplying a set of vertices by this copies it into those of the four sets that the number's bits name. */
    private static final long[] IN_SETS = LongStream.range(0, 16)
            .map(number -> (number & 1) | ((number & 2) << 15) | ((number & 4) << 30) | ((number & 8) << 45))
            .toArray();

    private final PatternTable[] tables;

    /** The tables know each vertex by this name. */
    private final int[] names;

    /** By piece, from 0. */
    private final int[] groupOf;

    private final int entryBits;

    /** For each living node of the batch in hand: the group that moved, its new order, and where its table has that. */
    private final int[] moved = new int[PackedBatch.CAPACITY];

    private final int[] orders = new int[PackedBatch.CAPACITY];
    private final int[] places = new int[PackedBatch.CAPACITY];

    /** Keeps the loads of {@link #prefetch} from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    /** {@code names} must map the graph onto itself. The first group is the largest. */
    PatternHeuristic(PatternTable[] tables, int[] groups, int[] names) {
        this.tables = tables;
        this.names = names;
        this.groupOf = groupsOfPieces(groups, names);
        this.entryBits = tables[0].entryBits();
    }

    static int[] groupsOfPieces(int[] groups, int[] names) {
        int[] groupOf = new int[names.length];
        for (int piece = 1; piece < names.length; piece++) {
            while ((groups[groupOf[piece]] & (1 << names[piece - 1])) == 0) {
                groupOf[piece]++;
            }
        }
        return groupOf;
    }

    /** The position must be solvable. */
    int of(long position) {
        int[] renamed = verticesOf(position);
        return Arrays.stream(tables)
                .mapToInt(table -> table.distanceOf(renamed))
                .sum();
    }

    /** Writes the two words of a start, and returns its bound. */
    int setRoot(long position, long[] words) {
        int bound = of(position);
        int[] renamed = verticesOf(position);
        words[0] = 0;
        words[1] = (long) bound << SUM_SHIFT;
        for (int group = 0; group < tables.length; group++) {
            words[0] |= IN_SETS[group + 1] * tables[group].setOf(renamed);
            words[1] |= (long) tables[group].entryOf(renamed) << (group * entryBits);
        }
        return bound;
    }

    private int[] verticesOf(long position) {
        long renamed = Position.renamed(position, names);
        return IntStream.range(0, names.length)
                .map(piece -> Position.vertexOf(renamed, piece))
                .toArray();
    }

    /** Follows the moves of a batch, and cuts the nodes that need more than {@code left}. Its words are the {@code index}th. */
    void cut(PackedBatch above, PackedBatch batch, int index, int left) {
        move(above, batch, above.words[index], batch.words[index]);
        prefetch(batch.count);
        lookUp(batch, batch.words[index], left);
        batch.keepNegative();
    }

    private void move(PackedBatch above, PackedBatch batch, long[] before, long[] after) {
        for (int i = 0; i < batch.count; i++) {
            int node = batch.alive[i];
            int parent = batch.parents[node];
            int group = groupOf[Position.pieceOn(above.positions[parent], batch.empties[node])];
            int from = names[batch.empties[node]];
            int to = names[above.empties[parent]];
            int set = setOf(before[2 * parent], group);
            int ends = (1 << from) | (1 << to);
            moved[i] = group;
            orders[i] = tables[group].orderAfter(set, entryOf(before[2 * parent + 1], group), from, to);
            places[i] = tables[group].wordOf(set ^ ends, from, orders[i]);
            after[2 * node] = before[2 * parent] ^ (IN_SETS[group + 1] * ends);
            after[2 * node + 1] = before[2 * parent + 1];
        }
    }

    /** Most look-ups miss the cache. In a loop this short, many of the misses overlap. */
    private void prefetch(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += tables[moved[i]].fetch(places[i]);
        }
        fetched = sum;
    }

    private void lookUp(PackedBatch batch, long[] words, int left) {
        for (int i = 0; i < batch.count; i++) {
            int at = 2 * batch.alive[i] + 1;
            int entry = entryOf(words[at], moved[i]);
            int next = tables[moved[i]].entryAt(places[i], orders[i]);
            words[at] = (words[at] ^ ((long) (entry ^ next) << (moved[i] * entryBits)))
                    + ((long) PatternTable.rise(entry, next) << SUM_SHIFT);
            batch.margins[i] = (int) (words[at] >>> SUM_SHIFT) - left - 1;
        }
    }

    private int entryOf(long entries, int group) {
        return (int) (entries >>> (group * entryBits)) & ((1 << entryBits) - 1);
    }

    /** The vertices that agree with the group's number in all four sets. */
    private static int setOf(long sets, int group) {
        long differing = sets ^ (IN_SETS[group + 1] * 0xFFFF);
        differing |= differing >>> 32;
        return (char) ~(differing | (differing >>> 16));
    }
}
