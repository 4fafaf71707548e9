package bitwalk.problem.puzzle.search.pattern;

import java.util.List;

/**
 * The sum of a position's distances in the {@link PatternTable}s of disjoint groups. Each table counts only the moves of its own pieces, so
 * no move counts twice (Korf and Felner, "Disjoint pattern database heuristics", 2002).
 *
 * <p>A node's row has a word for each group, and then one with the sum.
 *
 * <pre>
 * | the group's set of vertices | its entry |   32 bits each
 * </pre>
 *
 * <p>Cost: one table's look-up for each move.
 */
final class PatternHeuristic implements Heuristic {
    private static final int NAMES = 32;

    private final PatternTable[] tables;

    /** Each group's table knows each vertex by this name. A group has {@link #NAMES} of them. */
    private final byte[] names;

    private final int[] groupOf;
    private final int width;

    // For each living node of the batch in hand, about the group that moved.
    private final int[] moved = new int[Batch.CAPACITY];
    private final int[] sets = new int[Batch.CAPACITY];
    private final int[] empties = new int[Batch.CAPACITY];
    private final int[] entries = new int[Batch.CAPACITY];
    private final int[] orders = new int[Batch.CAPACITY];
    private final int[] places = new int[Batch.CAPACITY];
    private final long[] lows = new long[Batch.CAPACITY];
    private final long[] highs = new long[Batch.CAPACITY];

    /** The places in these arrays of the nodes that are not cut. */
    private final int[] kept = new int[Batch.CAPACITY];

    PatternHeuristic(List<PatternTable> all, List<Partitions.Group> groups) {
        this.tables = groups.stream().map(group -> all.get(group.table())).toArray(PatternTable[]::new);
        this.names = new byte[NAMES * tables.length];
        this.width = tables.length + 1;
        this.groupOf = new int[NAMES];
        for (int group = 0; group < tables.length; group++) {
            int[] its = groups.get(group).names();
            for (int vertex = 0; vertex < its.length; vertex++) {
                names[NAMES * group + vertex] = (byte) its[vertex];
                groupOf[vertex + 1] += ((groups.get(group).homes() >>> vertex) & 1) * group;
            }
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int setRoot(int[] vertices, long[] row) {
        int sum = 0;
        for (int group = 0; group < tables.length; group++) {
            // Each piece is named after its home.
            int[] renamed = new int[vertices.length + 1];
            for (int piece = 0; piece < vertices.length; piece++) {
                renamed[piece == 0 ? 0 : names[NAMES * group + piece - 1] + 1] = names[NAMES * group + vertices[piece]];
            }
            sum += tables[group].distanceOf(renamed);
            row[group] = (long) tables[group].setOf(renamed) << Integer.SIZE | tables[group].entryOf(renamed);
        }
        row[tables.length] = sum;
        return sum;
    }

    @Override
    public void cut(Batch above, Batch batch, int index, int left) {
        move(above, batch, above.rows[index], left);
        locate(batch.count);
        fetch(batch.count);
        batch.count = judge(batch);
        writeRows(batch, above.rows[index], batch.rows[index], left);
    }

    private void move(Batch above, Batch batch, long[] before, int left) {
        for (int i = 0, count = batch.count; i < count; i++) {
            int node = batch.alive[i];
            int parent = batch.parents[node];
            int group = groupOf[batch.moved[node]];
            int from = names[NAMES * group + batch.empties[node]];
            int to = names[NAMES * group + above.empties[parent]];
            long word = before[parent * width + group];
            int set = (int) (word >>> Integer.SIZE);
            moved[i] = group;
            sets[i] = set ^ (1 << from) ^ (1 << to);
            empties[i] = from;
            entries[i] = (int) word;
            orders[i] = tables[group].orderAfter(set, (int) word, from, to);
            batch.margins[i] = (int) before[parent * width + tables.length] - left - 1;
        }
    }

    private void locate(int count) {
        for (int i = 0; i < count; i++) {
            places[i] = tables[moved[i]].wordOf(sets[i], empties[i], orders[i]);
        }
    }

    private void fetch(int count) {
        for (int i = 0; i < count; i++) {
            PatternTable table = tables[moved[i]];
            lows[i] = table.lowBits(places[i], sets[i]);
            highs[i] = table.highBits(places[i]);
        }
    }

    /** Returns how many are kept. */
    private int judge(Batch batch) {
        int living = 0;
        for (int i = 0, count = batch.count; i < count; i++) {
            int next = PatternTable.entryIn(lows[i], highs[i], orders[i]);
            batch.margins[i] += PatternTable.rise(entries[i], next);
            entries[i] = next;
            kept[living] = i;
            living += batch.margins[i] >>> 31;
        }
        return living;
    }

    private void writeRows(Batch batch, long[] before, long[] after, int left) {
        for (int place = 0, count = batch.count; place < count; place++) {
            int i = kept[place];
            int node = batch.alive[i];
            int row = node * width;
            Batch.copy(before, batch.parents[node] * width, after, row, tables.length);
            after[row + moved[i]] = (long) sets[i] << Integer.SIZE | entries[i];
            after[row + tables.length] = batch.margins[i] + left + 1L;
            batch.alive[place] = node;
        }
    }
}
