package bitwalk.problem.board.model;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Drawing;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.TooLargeException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** A board, in the user's own numbers. In a {@link Move}, the piece is a tile and the vertex is a cell, counted row by row from 1. */
public final class BoardCase implements Case {
    private final Grid grid;

    /** The tile of each cell; 0 on the empty one. */
    private final int[] tiles;

    /** Takes over the array. */
    BoardCase(Grid grid, int[] tiles) {
        this.grid = grid;
        this.tiles = tiles;
    }

    public static BoardCase of(Size size, Goal goal, int[] tiles) {
        return new BoardCase(Grid.of(size, goal), tiles);
    }

    public Grid grid() {
        return grid;
    }

    public Size size() {
        return grid.size();
    }

    @Override
    public int vertices() {
        return tiles.length;
    }

    public int tileOn(int cell) {
        return tiles[cell];
    }

    public int cellOf(int tile) {
        return ArrayUtils.indexOf(tiles, tile);
    }

    public BoardCase withGoal(Goal goal) {
        return of(size(), goal, tiles);
    }

    /** After what lies on two cells has changed places. */
    public BoardCase swapped(int one, int other) {
        int[] copy = tiles.clone();
        ArrayUtils.swap(copy, one, other);
        return new BoardCase(grid, copy);
    }

    public BoardCase slid(int tile) {
        return swapped(cellOf(tile), cellOf(0));
    }

    /** A new list of the tiles next to the empty cell. */
    public List<Integer> movableTiles() {
        List<Integer> movable = size().neighbours(cellOf(0));
        movable.replaceAll(this::tileOn);
        return movable;
    }

    /** The steps of all tiles to their homes. */
    public int manhattanDistance() {
        return IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] != 0)
                .map(cell -> size().distance(cell, grid.home(tiles[cell])))
                .sum();
    }

    /** Each move is one swap, and takes the empty cell one step (Johnson and Story, 1879). On a strip, no tile passes another. */
    public boolean isSolvable() {
        int[] homes = new int[tiles.length];
        Arrays.setAll(homes, cell -> grid.home(tiles[cell]));
        if (size().isStrip()) {
            return ArrayUtils.isSorted(ArrayUtils.remove(homes, cellOf(0)));
        }
        int swaps = 0;
        for (int cell = 0; cell < homes.length; cell++) {
            for (; homes[cell] != cell; swaps++) {
                ArrayUtils.swap(homes, cell, homes[cell]);
            }
        }
        return (swaps + size().distance(cellOf(0), grid.home(0))) % 2 == 0;
    }

    /** One is mirrored in its diagonal, and the other leads from the goal to the start. */
    @Override
    public List<Case> twins(Dice dice) {
        Size turned = new Size(/* rows= */ size().columns(), /* columns= */ size().rows());
        UnaryOperator<int[]> mirrored = board -> IntStream.range(0, board.length)
                .map(cell -> board[turned.placeIn(Size.IMAGES / 2, cell)])
                .toArray();
        return List.of(
                between(turned, mirrored.apply(tiles), mirrored.apply(grid.solved().tiles)),
                between(size(), grid.solved().tiles, tiles));
    }

    /** Its tiles are numbered anew, so that they count up in the goal. */
    private static BoardCase between(Size size, int[] start, int[] goal) {
        int empty = ArrayUtils.indexOf(goal, 0);
        List<Integer> order = IntStream.range(0, goal.length)
                .mapToObj(cell -> cell == empty ? 0 : cell < empty ? cell + 1 : cell)
                .toList();
        return of(
                size,
                new Goal.Given(order, 0),
                IntStream.of(start)
                        .map(tile -> order.get(ArrayUtils.indexOf(goal, tile)))
                        .toArray());
    }

    @Override
    public List<Move> legalMoves() {
        return movableTiles().stream().map(this::slideOf).toList();
    }

    /** The least hash of its eight turned and mirrored images, in each of which a tile is known by its home. */
    @Override
    public long shapeHash() {
        long least = Long.MAX_VALUE;
        for (int image = 0; image < Size.IMAGES; image++) {
            long hash = Dice.mix((long) size().placeIn(image, grid.home(0)) << 32
                    | tiles.length << 16
                    | (image < Size.IMAGES / 2 ? size().columns() : size().rows()));
            for (int cell = 0; cell < tiles.length; cell++) {
                hash += Dice.mix(size().placeIn(image, cell) << 16 | size().placeIn(image, grid.home(tiles[cell])));
            }
            least = Math.min(least, hash);
        }
        return least;
    }

    @Override
    public long fingerprint() {
        return grid.fingerprintOf(tiles);
    }

    /** On a wide board, it doubles with every four steps that the tiles are from home, up to 5 s. */
    @Override
    public long effort() {
        if (vertices() <= PuzzleCase.CONTEST_VERTICES) {
            return PuzzleCase.CONTEST_EFFORT;
        }
        return grid.isWide()
                ? 20L << (isSolvable() ? Math.min(18, manhattanDistance() / 4) : 0)
                : grid.puzzleOf(this).effort();
    }

    @Override
    public boolean mayTakeLong() {
        return vertices() > PuzzleCase.MAX_RANKED_VERTICES;
    }

    @Override
    public void write(StringBuilder text) {
        text.append(size().rows());
        if (size().rows() != size().columns()) {
            text.append(' ').append(size().columns());
        }
        for (int cell = 0; cell < vertices(); cell++) {
            text.append(cell % size().columns() == 0 ? '\n' : ' ').append(tiles[cell]);
        }
        text.append('\n');
    }

    @Override
    public int lines() {
        return 1 + size().rows();
    }

    @Override
    public BoardCase after(Move move) {
        return slid(move.piece());
    }

    @Override
    public boolean isAtGoal() {
        return Arrays.equals(tiles, grid.solved().tiles);
    }

    @Override
    public Move slideOf(int tile) {
        return new Move(tile, cellOf(0) + 1);
    }

    @Override
    public @Nullable String whyIllegal(Move move) {
        if (move.piece() < 1 || move.piece() >= vertices()) {
            return "there is no tile " + move.piece();
        }
        int empty = cellOf(0);
        if (move.vertex() != empty + 1) {
            return "the empty cell is " + (empty + 1);
        }
        int from = cellOf(move.piece());
        return size().distance(from, empty) == 1
                ? null
                : "the tile is on cell " + (from + 1) + ", which is not next to " + (empty + 1);
    }

    /** Each move fills the cell that was empty, so the next move's cell, or the goal's, shows where the empty one went. */
    @Override
    public String lettersOf(List<Move> solution) {
        char[] letters = new char[solution.size()];
        int columns = size().columns();
        int to = grid.home(0) + 1;
        for (int index = letters.length - 1; index >= 0; index--) {
            int step = to - solution.get(index).vertex();
            letters[index] = step == -columns ? 'U' : step == columns ? 'D' : step < 0 ? 'L' : 'R';
            to -= step;
        }
        return new String(letters);
    }

    @Override
    public @Nullable Move moveTowards(char way) {
        int to = size().step(cellOf(0), way);
        return to < 0 ? null : slideOf(tileOn(to));
    }

    /** Each of them is nearer the goal, or for an impossible board has more tiles at home. The size stays, since many solutions know only one. */
    public Stream<Case> simplifications(SearchResult solution) {
        if (!solution.isPossible()) {
            // One swap may make it solvable, and a wide one then takes hours to answer.
            Stream<BoardCase> tidier = grid.isWide()
                    ? withOneMoreAtHome().flatMap(BoardCase::withOneMoreAtHome).filter(board -> !board.isSolvable())
                    : withOneMoreAtHome();
            return tidier.map(Case.class::cast);
        }
        return startsAlong(solution.path());
    }

    private Stream<BoardCase> withOneMoreAtHome() {
        return IntStream.range(1, vertices())
                .filter(tile -> cellOf(tile) != grid.home(tile))
                .mapToObj(tile -> swapped(cellOf(tile), grid.home(tile)));
    }

    /** Has the puzzle make a table of distances, and gives its hardest start as a board. */
    public Depths depthsBy(Function<Case, Depths> table) {
        if (grid.isWide()) {
            throw new TooLargeException(
                    "a table of all distances on " + vertices() + " cells is too large", "the limit is 12");
        }
        Depths depths = table.apply(grid.puzzleOf(this));
        return new Depths(depths.counts(), grid.boardOf(depths.hardest()));
    }

    @Override
    public Drawing drawing() {
        return new Drawing.Grid(
                size().columns(),
                IntStream.of(tiles).boxed().toList(),
                IntStream.of(grid.solved().tiles).boxed().toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardCase board && grid.equals(board.grid) && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }
}
