package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Drawing;
import bitwalk.problem.Move;
import bitwalk.problem.Replay;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.PuzzleGraph;
import bitwalk.search.PermutationRank;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board, in the user's own numbers. In a {@link Move}, the piece is a tile and the vertex is a cell, counted row by row
 * from 1.
 *
 * @param packed the tile of each cell, in four bits; 0 on the empty cell
 */
record BoardCase(Size size, Goal goal, long packed) implements Case {
    private static final Map<Size, PuzzleGraph> GRIDS = new ConcurrentHashMap<>();

    static BoardCase of(Size size, Goal goal, int[] tiles) {
        long packed = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            packed |= (long) tiles[cell] << (4 * cell);
        }
        return new BoardCase(size, goal, packed);
    }

    static BoardCase solved(Size size, Goal goal) {
        return of(size, goal, goal.tiles(size.cells()));
    }

    @Override
    public int vertices() {
        return size.cells();
    }

    int tileOn(int cell) {
        return PermutationRank.digit(packed, cell);
    }

    int cellOf(int tile) {
        int cell = 0;
        while (tileOn(cell) != tile) {
            cell++;
        }
        return cell;
    }

    int home(int tile) {
        return goal.home(tile, vertices());
    }

    /** After what lies on two cells has changed places. */
    BoardCase swapped(int one, int other) {
        long change = tileOn(one) ^ tileOn(other);
        return new BoardCase(size, goal, packed ^ (change << (4 * one)) ^ (change << (4 * other)));
    }

    BoardCase slid(int tile) {
        return swapped(cellOf(tile), cellOf(0));
    }

    /** The tiles next to the empty cell. */
    List<Integer> movableTiles() {
        return size.neighbours(cellOf(0)).stream().map(this::tileOn).toList();
    }

    /** The puzzle has no graph of one vertex, so a lone cell gets a second that nothing can reach. */
    PuzzleGraph grid() {
        return GRIDS.computeIfAbsent(
                size,
                grid -> new PuzzleGraph(
                        Math.max(2, grid.cells()), (u, v) -> v < grid.cells() && grid.distance(u, v) == 1));
    }

    /** The same case as a puzzle, whose numbers {@link Goal} renames. */
    Case puzzle() {
        return grid().pose(vertices() == 1 ? new int[] {1, 0} : goal.renamed(tiles()));
    }

    /** The way back from {@link #puzzle}, for any start on this board's grid. */
    BoardCase withStartOf(Case puzzle) {
        return vertices() == 1 ? this : of(size, goal, goal.renamed(PuzzleGraph.contentsOf(puzzle)));
    }

    @Override
    public long fingerprint() {
        int kind = (goal == Goal.EMPTY_FIRST ? 1 << 16 : 0) | size.rows() << 8 | size.columns();
        return Dice.mix(Dice.mix(packed) ^ kind);
    }

    @Override
    public long effort() {
        return puzzle().effort();
    }

    @Override
    public boolean mayTakeLong() {
        return puzzle().mayTakeLong();
    }

    @Override
    public void write(StringBuilder text) {
        text.append(size.rows());
        if (size.rows() != size.columns()) {
            text.append(' ').append(size.columns());
        }
        for (int cell = 0; cell < vertices(); cell++) {
            text.append(cell % size.columns() == 0 ? '\n' : ' ').append(tileOn(cell));
        }
        text.append('\n');
    }

    @Override
    public int lines() {
        return 1 + size.rows();
    }

    @Override
    public Replay replay(List<Move> path) {
        BoardCase board = this;
        for (int index = 0; index < path.size(); index++) {
            String why = board.whyIllegal(path.get(index));
            if (why != null) {
                return new Replay.Illegal(index, why);
            }
            board = board.slid(path.get(index).piece());
        }
        return new Replay.Legal(board.equals(solved(size, goal)));
    }

    /**
     * Each of them is nearer the goal, or for an impossible board has one more tile at home. The size stays, since many
     * solutions know only one.
     */
    Stream<Case> simplifications(SearchResult solution) {
        if (!solution.isPossible()) {
            return IntStream.range(1, vertices())
                    .filter(tile -> cellOf(tile) != home(tile))
                    .mapToObj(tile -> swapped(cellOf(tile), home(tile)));
        }
        return IntStream.iterate(solution.moves(), done -> done > 0, done -> done / 2)
                .mapToObj(done -> after(solution.path().subList(0, done)));
    }

    /** Has the puzzle make a table of distances, and gives its hardest start as a board. */
    Depths depthsBy(Function<Case, Depths> table) {
        Depths depths = table.apply(puzzle());
        return new Depths(depths.counts(), withStartOf(depths.hardest()));
    }

    @Override
    public Drawing drawing() {
        return new Drawing.Grid(
                size.columns(),
                IntStream.of(tiles()).boxed().toList(),
                IntStream.of(goal.tiles(vertices())).boxed().toList());
    }

    private int[] tiles() {
        int[] tiles = new int[vertices()];
        Arrays.setAll(tiles, this::tileOn);
        return tiles;
    }

    private BoardCase after(List<Move> moves) {
        BoardCase board = this;
        for (Move move : moves) {
            board = board.slid(move.piece());
        }
        return board;
    }

    private @Nullable String whyIllegal(Move move) {
        if (move.piece() < 1 || move.piece() >= vertices()) {
            return "there is no tile " + move.piece();
        }
        int empty = cellOf(0);
        if (move.vertex() != empty + 1) {
            return "the empty cell is " + (empty + 1);
        }
        int from = cellOf(move.piece());
        return size.distance(from, empty) == 1
                ? null
                : "the tile is on cell " + (from + 1) + ", which is not next to " + (empty + 1);
    }
}
