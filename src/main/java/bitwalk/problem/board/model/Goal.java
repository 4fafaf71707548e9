package bitwalk.problem.board.model;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where the tiles belong. Cells count from 0, row by row, and tile 0 is the empty cell. */
public sealed interface Goal {
    /** The tile of each cell. The size must {@link #fits fit}. */
    int[] tiles(Size size);

    default boolean fits(Size size) {
        return true;
    }

    /** The goals that every size has. */
    enum Usual implements Goal {
        EMPTY_LAST,
        EMPTY_FIRST,
        /** Clockwise from the top left, with the empty cell where the spiral ends. */
        SPIRAL;

        @Override
        public int[] tiles(Size size) {
            int cells = size.cells();
            return this == SPIRAL
                    ? spiral(size)
                    : IntStream.range(0, cells)
                            .map(cell -> this == EMPTY_FIRST ? cell : (cell + 1) % cells)
                            .toArray();
        }

        private static int[] spiral(Size size) {
            int[] tiles = new int[size.cells()];
            int cell = 0;
            int way = 0;
            for (int tile = 1; tile < tiles.length; tile++) {
                tiles[cell] = tile;
                while (size.step(cell, "RDLU".charAt(way)) < 0 || tiles[size.step(cell, "RDLU".charAt(way))] != 0) {
                    way = (way + 1) % 4;
                }
                cell = size.step(cell, "RDLU".charAt(way));
            }
            return tiles;
        }
    }

    /** A goal for one number of cells. {@code columns} is 0 unless it has a shape too. */
    record Given(List<Integer> order, int columns) implements Goal {
        @Override
        public int[] tiles(Size size) {
            return order.stream().mapToInt(tile -> tile).toArray();
        }

        @Override
        public boolean fits(Size size) {
            return size.cells() == order.size() && (columns == 0 || columns == size.columns());
        }

        /** As a board on one line. */
        @Override
        public String toString() {
            String tiles = IntStream.range(0, order.size())
                    .mapToObj(cell ->
                            (cell == 0 ? "" : columns > 0 && cell % columns == 0 ? "],[" : ",") + order.get(cell))
                    .collect(Collectors.joining());
            return columns == 0 ? tiles : "[[" + tiles + "]]";
        }
    }
}
