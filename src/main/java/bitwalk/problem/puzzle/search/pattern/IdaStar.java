package bitwalk.problem.puzzle.search.pattern;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Move;
import bitwalk.problem.Prefixes;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import bitwalk.search.TableFund;
import bitwalk.search.TooLargeException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, 1985): a {@link SearchTree} for one length after another. When there are better heuristics, it starts the current length again.
 *
 * <p>Up to 16 vertices it has {@link PatternHeuristic}s and a {@link TranspositionTable}. A larger graph is a grid, and starts on {@link PieceDistances}, so that a case near its goal builds nothing.
 *
 * <p>Cost: exponential in how far the bound falls short of the answer.
 */
public final class IdaStar implements BoundedSearch {
    private static final int MOVES_PER_REPORT = 1 << 12;

    /** About what the smallest tables that help a large grid take to build, in moves. */
    private static final int PRICE_OF_TABLES = 1 << 25;

    /** A search for so long a path seldom ends without them. */
    private static final int FAR = 50;

    private final int[] pieces;
    private final int[][] neighbours;
    private final Function<int[], List<Move>> moves;
    private final Budget budget;
    private @Nullable TranspositionTable met;
    private @Nullable PatternDatabaseSelector selector;

    /** Null once it has its tables. */
    private @Nullable TableFund fund;

    /** How many partitions its tables have, and the {@link PartitionChoice#stageAfter stage} at which it chose among them. */
    private int partitions;

    private int stage;
    private WalkAutomaton automaton;
    private List<Heuristic> heuristics = List.of();
    private @Nullable SearchTree tree;

    /** How many times as long as usual it goes on alone, since its parts would repeat each other's work. */
    private int patience = 1;

    private long searched;
    private long searchedElsewhere;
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
        search.met = new TranspositionTable(budget.memory());
        // On a sparse graph, that saves two thirds of the work, and the parts of a divided search can't share it.
        search.patience = puzzle.graph().isDense() ? 1 : 20;
        search.selector = new PatternDatabaseSelector(puzzle.graph(), tables, budget.deadline());
        return search.begun();
    }

    /** The same for a grid of more vertices. {@code pieces} has the one on each. */
    public static IdaStar onGrid(
            int[] pieces, IntBinaryOperator distance, Function<int[], List<Move>> moves, Budget budget) {
        IdaStar search = new IdaStar(pieces, (at, next) -> distance.applyAsInt(at, next) == 1, moves, budget);
        search.fund = new TableFund(PRICE_OF_TABLES, 0);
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
    public Prefixes prefixes(long least, int mostMoves) {
        return new Prefixes(neighbours, ArrayUtils.indexOf(pieces, 0), least, mostMoves);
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
    public String buildTables(long elsewhere, boolean evenLarge) {
        searchedElsewhere = elsewhere;
        turnToTables();
        String name = selector == null ? "" : selector.buildFor(elsewhere, evenLarge);
        takeHeuristics();
        return name;
    }

    @Override
    public SearchResult solve(boolean withPath) {
        if (selector != null) {
            selector.countCase();
        }
        for (int length = leastLength; ; length = Math.max(length + 2, leastLength)) {
            budget.deadline().prove(length);
            if (PartitionChoice.stageAfter(searched, partitions) > stage) {
                takeHeuristics();
            }
            SearchTree.Ending ending =
                    attempt(new int[0], length, () -> budget.deadline().isTimeToDivide(patience));
            if (ending == SearchTree.Ending.PAUSED) {
                return SearchResult.UNFINISHED;
            } else if (ending == SearchTree.Ending.FOUND) {
                return new SearchResult(length, searched, withPath ? moves.apply(tree().empties()) : List.of());
            }
        }
    }

    @Override
    public @Nullable List<Move> search(int[] prefix, int length) {
        return attempt(prefix, length, () -> false) == SearchTree.Ending.FOUND ? moves.apply(tree().empties()) : null;
    }

    @Override
    public void close() {
        try (PatternDatabaseSelector paid = selector) {
            boolean unused = paid != null && paid.searched(searched - reported);
        }
    }

    private SearchTree.Ending attempt(int[] prefix, int length, BooleanSupplier stops) {
        tree().begin(prefix, length);
        while (true) {
            long before = tree().searched();
            SearchTree.Ending ending = tree().advance(MOVES_PER_REPORT - (searched - reported));
            searched += tree().searched() - before;
            if (ending != SearchTree.Ending.PAUSED || stops.getAsBoolean()) {
                return ending;
            } else if (isOutgrown()) {
                takeHeuristics();
                tree().begin(prefix, length);
            }
        }
    }

    private SearchTree tree() {
        return requireNonNull(tree);
    }

    private void takeHeuristics() {
        if (tree != null) {
            tree.close();
        }
        if (selector != null) {
            List<Heuristic> all = selector.heuristics();
            partitions = all.size();
            stage = PartitionChoice.stageAfter(searched + searchedElsewhere, partitions);
            heuristics = PartitionChoice.among(
                    all,
                    stage,
                    pieces,
                    some -> new SearchTree(pieces, automaton, some, null, budget.memory()),
                    budget.deadline());
        }
        tree = new SearchTree(pieces, automaton, heuristics, met, budget.memory());
        leastLength = Math.max(leastLength, tree.leastLength());
    }

    /** Reports the moves since the last call, and returns whether there are better heuristics now. */
    private boolean isOutgrown() {
        long recent = searched - reported;
        reported = searched;
        budget.deadline().spend(recent);
        boolean outgrown =
                selector != null ? selector.searched(recent) : fund != null && (fund.pay(recent) || leastLength >= FAR);
        if (outgrown) {
            turnToTables();
        }
        outgrown |= stage == 0 && PartitionChoice.stageAfter(searched, partitions) > 0;
        if (met != null) {
            met.makeRoom();
            if (outgrown) {
                met.lowerEntries();
            }
        }
        return outgrown;
    }

    private void turnToTables() {
        if (fund == null) {
            return;
        }
        fund = null;
        // Each takes a few tenths of a second to build, since a larger board has more walks of each length.
        automaton = WalkAutomaton.of(neighbours, pieces.length <= Placements.MAX_VERTICES ? 10 : 6);
        if (pieces.length <= Placements.MAX_VERTICES) {
            Graph grid = Graph.of(pieces.length, (u, v) -> ArrayUtils.contains(neighbours[u], v));
            selector = new PatternDatabaseSelector(grid, TableCache.OF_JVM, budget.deadline());
        }
    }
}
