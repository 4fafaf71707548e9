package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Move;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import bitwalk.search.TooLargeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, 1985): a depth-first search for a path of a given length. A node is cut where a {@link Heuristic} exceeds the moves that are left.
 * When there are better tables, the search starts the current length again.
 *
 * <p>It goes down a {@link Batch} at a time. So each step is a short loop, whose cache misses the processor can overlap.
 *
 * <p>Up to 16 vertices it has {@link PatternHeuristic}s and a {@link TranspositionTable}. A larger graph is a grid, and starts on {@link
 * PieceDistances}, so that a case near its goal builds nothing.
 *
 * <p>Cost: exponential in how far the bound falls short of the answer. Its own memory is a batch for each move of the path.
 */
public final class IdaStar implements BoundedSearch {
    private static final int MOVES_PER_REPORT = 1 << 12;

    /** About what the smallest tables that help a large grid take to build. */
    private static final int MOVES_WITHOUT_TABLES = 1 << 25;

    /** A search for so long a path seldom ends without them. */
    private static final int FAR = 50;

    private enum Ending {
        FOUND,
        NONE,
        OUTGROWN
    }

    private final int[] pieces;
    private final int[][] neighbours;
    private final Function<int[], List<Move>> moves;
    private final Budget budget;

    /** By depth. */
    private final List<Batch> batches = new ArrayList<>();

    private @Nullable TranspositionTable met;
    private @Nullable PatternDatabaseSelector selector;
    private WalkAutomaton automaton;
    private List<Heuristic> heuristics = List.of();
    private boolean hasTables;
    private int patience = 1;
    private long searched;
    private long reported;
    private int leastLength;

    private IdaStar(
            int[] pieces, BiPredicate<Integer, Integer> joins, Function<int[], List<Move>> moves, Budget budget) {
        this.pieces = pieces;
        this.neighbours = new int[pieces.length][];
        Arrays.setAll(
                neighbours,
                at -> IntStream.range(0, pieces.length)
                        .filter(next -> joins.test(at, next))
                        .toArray());
        this.moves = moves;
        this.budget = budget;
        this.automaton = WalkAutomaton.neverBack(neighbours);
    }

    /** The case is solvable, connected and not at the goal. {@code moves} gives a path in the caller's names. The budget is charged for good. */
    public static IdaStar of(PuzzleCase puzzle, Function<int[], List<Move>> moves, TableCache tables, Budget budget) {
        IdaStar search = new IdaStar(
                IntStream.range(0, puzzle.vertices())
                        .map(vertex -> Position.pieceOn(puzzle.start(), vertex))
                        .toArray(),
                puzzle.graph()::joins,
                moves,
                budget);
        search.met = new TranspositionTable(budget);
        // On a sparse graph, that saves two thirds of the work, and the parts of a divided search can't share it.
        search.patience = puzzle.graph().isDense() ? 1 : 20;
        search.hasTables = true;
        search.selector = new PatternDatabaseSelector(puzzle.graph(), tables, budget);
        return search.begun();
    }

    /** The same for a grid of more vertices. {@code pieces} has the one on each. */
    public static IdaStar onGrid(
            int[] pieces, IntBinaryOperator distance, Function<int[], List<Move>> moves, Budget budget) {
        IdaStar search = new IdaStar(pieces, (at, next) -> distance.applyAsInt(at, next) == 1, moves, budget);
        search.heuristics = List.of(new PieceDistances(pieces.length, distance));
        return search.begun();
    }

    private IdaStar begun() {
        try {
            takeHeuristics();
            return this;
        } catch (TooLargeException e) {
            close();
            throw e;
        }
    }

    @Override
    public int empty() {
        return ArrayUtils.indexOf(pieces, 0);
    }

    @Override
    public int[][] neighbours() {
        return neighbours;
    }

    @Override
    public int leastLength() {
        return leastLength;
    }

    @Override
    public long searched() {
        return searched;
    }

    @Override
    public int patience() {
        return patience;
    }

    @Override
    public List<Move> movesAlong(int[] empties) {
        return moves.apply(empties);
    }

    @Override
    public String buildTables(long searchedElsewhere) {
        boolean unused = turnToTables();
        String name = selector == null ? "" : selector.buildFor(searchedElsewhere);
        takeHeuristics();
        return name;
    }

    @Override
    public int @Nullable [] search(int[] prefix, int length) {
        Ending ending = attempt(prefix, length);
        for (; ending == Ending.OUTGROWN; ending = attempt(prefix, length)) {
            takeHeuristics();
        }
        if (ending == Ending.NONE) {
            return null;
        }
        int[] empties = new int[length + 1];
        for (int depth = length, node = batches.get(length).alive[0]; depth >= 0; depth--) {
            empties[depth] = batches.get(depth).empties[node];
            node = batches.get(depth).parents[node];
        }
        return empties;
    }

    @Override
    public void close() {
        try (PatternDatabaseSelector paid = selector) {
            boolean unused = paid != null && paid.searched(searched - reported);
        }
    }

    /** No shorter path may exist. Only the goal has a bound of 0, so any node that lives to the last depth is there. */
    private Ending attempt(int[] prefix, int length) {
        batchAt(0).keepRoot();
        for (int depth = 0; depth < length; ) {
            if (!batches.get(depth).hasUnexpanded()) {
                if (depth-- == 0) {
                    return Ending.NONE;
                }
                continue;
            }
            grow(
                    batches.get(depth),
                    batchAt(depth + 1),
                    depth + 1 < prefix.length ? prefix[depth + 1] : -1,
                    depth + 2 < prefix.length,
                    length - depth - 1);
            if (batches.get(depth + 1).count > 0) {
                depth++;
            } else if (searched - reported >= MOVES_PER_REPORT && isOutgrown()) {
                return Ending.OUTGROWN;
            }
        }
        return Ending.FOUND;
    }

    /** Fills a batch from the one above. Within the prefix, only one vertex may become empty, and no position is searched whole. */
    private void grow(Batch above, Batch batch, int onlyEmpty, boolean prefixGoesOn, int left) {
        batch.expand(above, automaton);
        if (onlyEmpty >= 0) {
            batch.keep(onlyEmpty);
        }
        searched += batch.count;
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).cut(above, batch, index, left);
        }
        batch.slide(above);
        if (met != null && !prefixGoesOn) {
            met.cut(batch, automaton, left);
        }
    }

    private Batch batchAt(int depth) {
        if (depth == batches.size()) {
            Batch batch = new Batch(pieces.length, heuristics);
            budget.charge(batch.bytes());
            batches.add(batch);
        }
        return batches.get(depth);
    }

    /** Turns to the best heuristics, and makes the start the first node of the first batch. */
    private void takeHeuristics() {
        heuristics = selector == null ? heuristics : selector.heuristics();
        batches.forEach(batch -> budget.refund(batch.bytes()));
        batches.clear();
        batchAt(0).setRoot(pieces);
        int[] vertices = new int[pieces.length];
        // Each move is one swap. The goal, with its empty vertex last, has one inversion for each piece.
        int parity = pieces.length - 1;
        for (int vertex = 0; vertex < pieces.length; vertex++) {
            vertices[pieces[vertex]] = vertex;
            for (int before = 0; before < vertex; before++) {
                parity += pieces[before] > pieces[vertex] ? 1 : 0;
            }
        }
        for (int index = 0; index < heuristics.size(); index++) {
            int bound = heuristics.get(index).setRoot(vertices, batchAt(0).rows[index]);
            leastLength = Math.max(leastLength, bound + (bound + parity) % 2);
        }
    }

    /** Reports the moves since the last call, and returns whether there are better heuristics now. */
    private boolean isOutgrown() {
        long recent = searched - reported;
        reported = searched;
        budget.spend(recent);
        boolean outgrown = selector != null
                ? selector.searched(recent)
                : (searched >= MOVES_WITHOUT_TABLES || leastLength >= FAR) && turnToTables();
        if (met != null) {
            met.makeRoom();
            if (outgrown) {
                met.lowerEntries();
            }
        }
        return outgrown;
    }

    /** Returns false if it has already. */
    private boolean turnToTables() {
        if (hasTables) {
            return false;
        }
        hasTables = true;
        // Each takes a few tenths of a second to build, since a larger board has more walks of each length.
        automaton = WalkAutomaton.of(neighbours, pieces.length <= Placements.MAX_VERTICES ? 10 : 6);
        if (pieces.length <= Placements.MAX_VERTICES) {
            int[] masks = Stream.of(neighbours)
                    .mapToInt(around ->
                            IntStream.of(around).map(vertex -> 1 << vertex).sum())
                    .toArray();
            selector = new PatternDatabaseSelector(new Graph(masks), TableCache.OF_JVM, budget);
        }
        return true;
    }
}
