package bitwalk.problem.board.model;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A size with a goal, and the same as a puzzle on a graph. There the goal's empty cell is the last vertex, and each piece is named
 * after its home.
 */
public final class Grid {
    private static final Map<List<Object>, Grid> KNOWN = new ConcurrentHashMap<>();

    /** Only a shortcut, so threads share it without a lock. */
    private static @Nullable Grid last;

    private final Size size;
    private final Goal goal;
    private final int[] solved;
    private final int[] homes;

    /** The cell of each vertex, and the way back. */
    private final int[] cells;

    private final int[] vertices;
    private final long fingerprint;
    private @Nullable Graph graph;

    private Grid(Size size, Goal goal) {
        this.size = size;
        this.goal = goal;
        this.solved = goal.tiles(size);
        this.homes = inverse(solved);
        int last = size.cells() - 1;
        // Turned half round, this goal has the graph of the usual one, and so shares its tables.
        this.cells = homes[0] == 0
                ? IntStream.rangeClosed(0, last).map(vertex -> last - vertex).toArray()
                : IntStream.concat(
                                IntStream.rangeClosed(0, last).filter(cell -> cell != homes[0]), IntStream.of(homes[0]))
                        .toArray();
        this.vertices = inverse(cells);
        boolean emptyFirst = goal == Goal.Usual.EMPTY_FIRST
                || (last > 0 && Arrays.equals(solved, Goal.Usual.EMPTY_FIRST.tiles(size)));
        boolean usual = emptyFirst || Arrays.equals(solved, Goal.Usual.EMPTY_LAST.tiles(size));
        this.fingerprint =
                (usual ? 0 : hash(solved)) ^ ((emptyFirst ? 1 << 16 : 0) | size.rows() << 8 | size.columns());
    }

    /** There is one for each size and goal. */
    public static Grid of(Size size, Goal goal) {
        Grid grid = last;
        if (grid == null
                || grid.size.rows() != size.rows()
                || grid.size.columns() != size.columns()
                || !grid.goal.equals(goal)) {
            grid = KNOWN.computeIfAbsent(List.of(size, goal), unused -> new Grid(size, goal));
            last = grid;
        }
        return grid;
    }

    public Size size() {
        return size;
    }

    public BoardCase solved() {
        return new BoardCase(this, solved);
    }

    public int home(int tile) {
        return homes[tile];
    }

    /** A goal counts by its tiles, however it was given. */
    long fingerprintOf(int[] tiles) {
        return Dice.mix(hash(tiles) ^ fingerprint);
    }

    /** Stored runs fix this: up to 16 tiles are packed four bits each, and mixed once. */
    private static long hash(int[] tiles) {
        long hash = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            hash = tiles.length <= 16 ? hash | ((long) tiles[cell] << (4 * cell)) : Dice.mix(hash) + tiles[cell];
        }
        return Dice.mix(hash);
    }

    /** The puzzle has no graph of one vertex, so a lone cell gets a second that nothing can reach. Threads may each make it once. */
    public Graph graph() {
        Graph known = graph;
        if (known == null) {
            known = Graph.of(Math.max(2, cells.length), (u, v) -> v < cells.length && distance(u, v) == 1);
            graph = known;
        }
        return known;
    }

    /** Whether it has too many cells to be a puzzle's {@link #graph}. */
    public boolean isWide() {
        return cells.length > PuzzleCase.MAX_VERTICES;
    }

    /** The piece on each vertex. */
    public int[] contentsOf(BoardCase board) {
        return IntStream.range(0, cells.length)
                .map(vertex -> pieceOn(board, vertex))
                .toArray();
    }

    private int pieceOn(BoardCase board, int vertex) {
        int tile = board.tileOn(cells[vertex]);
        return tile == 0 ? 0 : vertices[homes[tile]] + 1;
    }

    public int distance(int vertex, int other) {
        return size.distance(cells[vertex], cells[other]);
    }

    /** The moves that leave these vertices empty, one after the other. */
    public List<Move> movesAlong(BoardCase start, int[] empties) {
        List<Move> path = new ArrayList<>();
        BoardCase board = start;
        for (int i = 1; i < empties.length; i++) {
            path.add(new Move(board.tileOn(cells[empties[i]]), cells[empties[i - 1]] + 1));
            board = board.slid(board.tileOn(cells[empties[i]]));
        }
        return path;
    }

    public PuzzleCase puzzleOf(BoardCase board) {
        long start = cells.length == 1 ? Position.goal(2) : 0;
        for (int vertex = 0; vertex < cells.length; vertex++) {
            start |= Position.placed(pieceOn(board, vertex), vertex);
        }
        return new PuzzleCase(graph(), start);
    }

    /** The way back from {@link #puzzleOf}, for any start on this graph. */
    public BoardCase boardOf(Case puzzle) {
        long start = ((PuzzleCase) puzzle).start();
        return cells.length == 1
                ? solved()
                : new BoardCase(
                        this,
                        IntStream.of(vertices)
                                .map(vertex -> tileOf(Position.pieceOn(start, vertex)))
                                .toArray());
    }

    public Move moveOf(Move ofPuzzle) {
        return new Move(tileOf(ofPuzzle.piece()), cells[ofPuzzle.vertex() - 1] + 1);
    }

    private int tileOf(int piece) {
        return piece == 0 ? 0 : solved[cells[piece - 1]];
    }

    private static int[] inverse(int[] permutation) {
        int[] inverse = new int[permutation.length];
        IntStream.range(0, inverse.length).forEach(index -> inverse[permutation[index]] = index);
        return inverse;
    }
}
