package bitwalk.problem.puzzle.search;

import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Solvability;
import bitwalk.search.Arrangements;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.TableCache;
import bitwalk.search.TableFund;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link RenamedGraph} share a table of {@link GoalDistances}, across all tasks of a JVM.
 *
 * <p>Until then, each graph has a {@link TableFund}.
 */
final class SharedDistances {
    /** A table takes about as long as a search of so many states. */
    private static final int PRICE = 240_000;

    /** After so many cases of one graph in a row, it is worth the larger table that paths use. */
    private static final int LONG_STREAK = 10_000;

    private static final int MOST_SERVED = 256;

    /** In a set whose graphs mostly repeat, a new one counts as if it had had so many cases. */
    private static final int CASES_IF_REPEATING = 12;

    private static final int SLOT_BITS = 15;

    /** For the graphs that have no table yet. Each has one slot, and takes it from any other that is there. Threads share the slots without a lock. */
    private static final Saving[] SAVINGS = new Saving[1 << SLOT_BITS];

    private record Saving(long edges, TableFund fund) {}

    private record Key(long edges, boolean allHubs) implements TableCache.Key<GoalDistances> {}

    private final TableCache tables;
    private final Deadline deadline;
    private @Nullable Arrangements arrangements;
    private @Nullable Graph lastGraph;
    private RenamedGraph lastRenamed = new RenamedGraph(0, 0);
    private @Nullable GoalDistances lastTable;
    private Key lastKey = new Key(0, false);

    private long streak;

    /** How many more cases have had a table than have needed a search, within bounds. Where that is high, the next graph will come again too. */
    private int served;

    SharedDistances(TableCache tables, Deadline deadline) {
        this.tables = tables;
        this.deadline = deadline;
    }

    /**
     * The case has up to 9 vertices. If its graph has no table and it is solvable, it is solved {@code alone}, which must give the
     * least shortest path. Where tables are rare, it is quicker to prove a case impossible than to look for one.
     */
    SearchResult solve(PuzzleCase puzzle, boolean withPath, Supplier<SearchResult> alone) {
        boolean tableFirst = lastTable != null;
        if (!tableFirst && !Solvability.isSolvable(puzzle.graph(), puzzle.start())) {
            return SearchResult.impossible(0);
        }
        if (!puzzle.graph().equals(lastGraph)) {
            lastGraph = puzzle.graph();
            lastRenamed = RenamedGraph.of(lastGraph);
        }
        streak = lastRenamed.edges() == lastKey.edges ? streak + 1 : 0;
        boolean allHubs = withPath || streak > LONG_STREAK;
        if (lastTable == null || streak == 0 || allHubs != lastKey.allHubs) {
            lastKey = new Key(lastRenamed.edges(), allHubs);
            lastTable = tables.get(lastKey);
        }
        Key key = lastKey;
        GoalDistances distances = lastTable;
        if (distances != null) {
            served = Math.min(served + 1, MOST_SERVED);
            long start = lastRenamed.renamed(puzzle.start(), puzzle.vertices());
            int moves = distances.of(start);
            return new SearchResult(
                    moves, 0, withPath && moves > 0 ? walk(puzzle, start, moves, distances) : List.of());
        } else if (tableFirst && !Solvability.isSolvable(puzzle.graph(), puzzle.start())) {
            return SearchResult.impossible(0);
        }
        SearchResult found = alone.get();
        served = Math.max(served - 1, 0);
        if (isDue(key.edges, found.states()) && tables.hasRoomFor(GoalDistances.MOST_BYTES)) {
            build(key, lastRenamed.graph());
        }
        return found;
    }

    /** Each move is the one from the lowest vertex that leads nearer to the goal. The last one that is left needs no look-up. */
    private List<Move> walk(PuzzleCase puzzle, long renamedStart, int moves, GoalDistances distances) {
        int[] empties = new int[moves + 1];
        empties[0] = Position.emptyOf(puzzle.start());
        long position = renamedStart;
        for (int done = 1; done <= moves; done++) {
            int empty = empties[done - 1];
            int ways = puzzle.graph().neighbours(empty) & ~(done > 1 ? 1 << empties[done - 2] : 0);
            long before = position;
            int from;
            do {
                empties[done] = Graph.lowest(ways);
                ways &= ways - 1;
                from = lastRenamed.nameOf(empties[done]);
                position = Position.slide(before, from, lastRenamed.nameOf(empty));
            } while (ways != 0 && !distances.isAt(position, from, moves - done));
        }
        return puzzle.movesAlong(empties);
    }

    /** Notes one search. If that makes the graph's table due, the count starts again. */
    private boolean isDue(long edges, long states) {
        int slot = (int) (Dice.mix(edges) >>> -SLOT_BITS);
        Saving saving = SAVINGS[slot];
        if (saving == null || saving.edges != edges) {
            saving = new Saving(edges, new TableFund(PRICE, served > MOST_SERVED / 2 ? CASES_IF_REPEATING : 0));
        }
        saving.fund.countCase();
        boolean due = saving.fund.pay(saving.fund.weighted(states));
        SAVINGS[slot] = due ? null : saving;
        return due;
    }

    /** It takes a few milliseconds, and has a budget of its own, since no case may fail for a table that it didn't need. */
    private void build(Key key, Graph graph) {
        long start = System.nanoTime();
        Budget own = new Budget(Long.MAX_VALUE);
        if (arrangements == null) {
            arrangements = DistanceSweep.arrangementsFor(PuzzleCase.CONTEST_VERTICES, own);
        }
        GoalDistances distances = new GoalDistances(graph, key.allHubs, arrangements, own);
        tables.put(key, distances, distances.bytes());
        deadline.builtTableSince(start);
    }
}
