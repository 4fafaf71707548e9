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
import bitwalk.search.TableCache;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the cases of one {@link RenamedGraph} share a table of {@link GoalDistances}, across all tasks of a JVM.
 *
 * <p>A graph gets its table once the searches of its cases have cost a fair part of what that takes. So sharing costs at
 * most four times what was spent anyway, or 16 times among graphs that mostly repeat, even if the graph then never comes back.
 */
final class SharedDistances {
    /** A table takes about as long as a search of four times so many states. */
    private static final int LEAST_STATES = 60_000;

    /** A graph seen fewer times than this may never come again, however costly its cases were. */
    private static final int LEAST_CASES = 4;

    /** After so many cases of one graph in a row, it is worth the larger table that paths use. */
    private static final int LONG_STREAK = 10_000;

    private static final int MOST_SERVED = 256;

    /** In a set whose graphs mostly repeat, a search counts so many times. */
    private static final int REPEAT_WEIGHT = 4;

    private static final int SLOT_BITS = 15;

    /**
     * The work spent on graphs that have no table yet. Each graph has one slot, and takes it from any other that is there.
     * Threads share the slots without a lock: a wrong count only changes when a table is built, and never an answer.
     */
    private static final Spent[] SPENT = new Spent[1 << SLOT_BITS];

    private record Spent(long edges, int cases, long states) {}

    private record Key(long edges, boolean allHubs) implements TableCache.Key<GoalDistances> {
        @Override
        public Class<GoalDistances> type() {
            return GoalDistances.class;
        }
    }

    private final TableCache tables;
    private final Budget budget;
    private @Nullable Arrangements arrangements;
    private @Nullable Graph lastGraph;
    private RenamedGraph lastRenamed = new RenamedGraph(0, 0);
    private @Nullable GoalDistances lastTable;
    private Key lastKey = new Key(0, false);

    private long streak;

    /** How many more cases have had a table than have needed a search, within bounds. Where that is high, the next graph will come again too. */
    private int served;

    SharedDistances(TableCache tables, Budget budget) {
        this.tables = tables;
        this.budget = budget;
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
        if (isDue(key.edges, served > MOST_SERVED / 2 ? REPEAT_WEIGHT : 1, found.states())
                && tables.hasRoomFor(GoalDistances.MOST_BYTES)) {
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
    private static boolean isDue(long edges, int weight, long states) {
        int slot = (int) (Dice.mix(edges) >>> -SLOT_BITS);
        Spent before = SPENT[slot];
        Spent now = before == null || before.edges != edges
                ? new Spent(edges, 1, states)
                : new Spent(edges, before.cases + 1, before.states + states);
        boolean due = now.cases > 1 && weight * now.cases >= LEAST_CASES && weight * now.states >= LEAST_STATES;
        SPENT[slot] = due ? null : now;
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
        budget.builtTableSince(start);
    }
}
