package bitwalk.problem.board;

import bitwalk.text.Fault;
import org.jspecify.annotations.Nullable;

/** Gathers the tiles of one board from its lines, and notices the first that is repeated or out of range. */
final class Tiles {
    private static final int NONE = -1;

    private final int[] tiles;
    private int count;
    private int seen;
    private int wrongTile = NONE;
    private long wrongLine;

    Tiles(int cells) {
        this.tiles = new int[cells];
    }

    /** The line must be clean, and the board must have room for it. Returns whether all tiles so far are right. */
    boolean add(Line line) {
        for (int i = 0; i < line.count(); i++) {
            int tile = line.tile(i);
            tiles[count++] = tile;
            if (tile < tiles.length && (seen & (1 << tile)) == 0) {
                seen |= 1 << tile;
            } else if (wrongTile == NONE) {
                wrongTile = tile;
                wrongLine = line.number();
            }
        }
        return wrongTile == NONE;
    }

    /** What is wrong with the full board, if anything. */
    @Nullable
    Fault fault() {
        if (wrongTile == NONE) {
            return null;
        }
        String wrong = wrongTile < tiles.length
                ? " is repeated"
                : " is out of range for a board of " + tiles.length + (tiles.length == 1 ? " cell" : " cells");
        return Fault.invalid(
                wrongLine,
                name(wrongTile) + wrong + ", and " + name(Integer.numberOfTrailingZeros(~seen)) + " is missing");
    }

    BoardCase board(Size size, Goal goal) {
        return BoardCase.of(size, goal, tiles);
    }

    private static String name(int tile) {
        return tile == 0 ? "the empty cell" : "tile " + tile;
    }
}
