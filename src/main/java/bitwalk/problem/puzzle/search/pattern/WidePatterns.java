package bitwalk.problem.puzzle.search.pattern;

/**
 * The bound of a {@link PatternHeuristic}, for up to 25 vertices. A node's row has a word for each group, and then one with the sum.
 *
 * <pre>
 * | the group's set of vertices | its entry |   32 bits each
 * </pre>
 *
 * <p>Cost: one table's look-up for each move.
 */
final class WidePatterns implements WideHeuristic {
    private final PatternTable[] tables;

    /** The tables know each vertex by this name. */
    private final int[] names;

    private final int[] groupOf;
    private final int width;

    // For each living node of the batch in hand, about the group that moved.
    private final int[] moved = new int[Batch.CAPACITY];
    private final int[] sets = new int[Batch.CAPACITY];
    private final int[] empties = new int[Batch.CAPACITY];
    private final int[] entries = new int[Batch.CAPACITY];
    private final int[] orders = new int[Batch.CAPACITY];
    private final int[] places = new int[Batch.CAPACITY];

    /** Keeps the loads of {@link #prefetch} from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    WidePatterns(PatternTable[] tables, int[] groups, int[] names) {
        this.tables = tables;
        this.names = names;
        this.width = tables.length + 1;
        this.groupOf = PatternHeuristic.groupsOfPieces(groups, names);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int setRoot(int[] vertices, long[] row) {
        // Each piece is named after its home.
        int[] renamed = new int[vertices.length];
        for (int piece = 0; piece < vertices.length; piece++) {
            renamed[piece == 0 ? 0 : names[piece - 1] + 1] = names[vertices[piece]];
        }
        int sum = 0;
        for (int group = 0; group < tables.length; group++) {
            sum += tables[group].distanceOf(renamed);
            row[group] = (long) tables[group].setOf(renamed) << Integer.SIZE | tables[group].entryOf(renamed);
        }
        row[tables.length] = sum;
        return sum;
    }

    @Override
    public void cut(WideBatch above, WideBatch batch, int index, int left) {
        move(above, batch, above.rows[index], left);
        locate(batch.count);
        prefetch(batch.count);
        lookUp(batch);
        writeRows(batch, above.rows[index], batch.rows[index], left);
        batch.keepNegative();
    }

    private void move(WideBatch above, WideBatch batch, long[] before, int left) {
        for (int i = 0, count = batch.count; i < count; i++) {
            int node = batch.alive[i];
            int parent = batch.parents[node];
            int group = groupOf[batch.moved[node]];
            int from = names[batch.empties[node]];
            int to = names[above.empties[parent]];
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

    private void prefetch(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += tables[moved[i]].fetch(places[i]);
        }
        fetched = sum;
    }

    private void lookUp(WideBatch batch) {
        for (int i = 0, count = batch.count; i < count; i++) {
            int next = tables[moved[i]].entryAt(places[i], orders[i]);
            batch.margins[i] += PatternTable.rise(entries[i], next);
            entries[i] = next;
        }
    }

    private void writeRows(WideBatch batch, long[] before, long[] after, int left) {
        for (int i = 0, count = batch.count; i < count; i++) {
            int node = batch.alive[i];
            int row = node * width;
            System.arraycopy(before, batch.parents[node] * width, after, row, tables.length);
            after[row + moved[i]] = (long) sets[i] << Integer.SIZE | entries[i];
            after[row + tables.length] = batch.margins[i] + left + 1L;
        }
    }
}
