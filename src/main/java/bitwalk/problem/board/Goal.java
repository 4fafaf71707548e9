package bitwalk.problem.board;

/**
 * Where the empty cell is when the tiles are in order. Cells count from 0, row by row, and tile 0 is the empty cell.
 *
 * <p>The puzzle's goal has its empty vertex last. The other goal becomes that one if the board is turned half round and its
 * tiles are numbered backwards. Both renamings are their own inverses, so they also lead back from the puzzle.
 */
enum Goal {
    EMPTY_LAST,
    EMPTY_FIRST;

    int renamedCell(int cell, int cells) {
        return this == EMPTY_LAST ? cell : cells - 1 - cell;
    }

    int renamedTile(int tile, int cells) {
        return this == EMPTY_LAST || tile == 0 ? tile : cells - tile;
    }

    /** The tile of each cell. */
    int[] renamed(int[] tiles) {
        int[] renamed = new int[tiles.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            renamed[renamedCell(cell, tiles.length)] = renamedTile(tiles[cell], tiles.length);
        }
        return renamed;
    }

    int home(int tile, int cells) {
        return this == EMPTY_FIRST ? tile : (tile + cells - 1) % cells;
    }

    /** The tile of each cell in the goal. */
    int[] tiles(int cells) {
        int[] tiles = new int[cells];
        for (int tile = 0; tile < cells; tile++) {
            tiles[home(tile, cells)] = tile;
        }
        return tiles;
    }
}
