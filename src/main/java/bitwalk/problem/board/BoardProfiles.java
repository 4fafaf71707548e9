package bitwalk.problem.board;

import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.model.Grid;
import bitwalk.problem.board.model.Size;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** The kinds of boards that are generated. But for {@code shapes}, a board is as nearly square as its cells allow. */
record BoardProfiles(Goal goal) {
    private static final int LONGEST_WALK = 20;

    /** Larger boards are made only when they are asked for, and random starts of them only by a profile that is named. */
    private static final int MOST_DRAWN_CELLS = 16;

    /** A random start of more cells takes a long search. */
    private static final int MOST_SHUFFLED_SHAPE = 10;

    /** Random starts of 2 by 7 and 3 by 5 are much harder than those of 4 by 4. */
    private static final List<Integer> SLOW_SIZES = List.of(14, 15);

    List<Profile> all() {
        List<Integer> every = cellCounts();
        List<Integer> quick = every.stream()
                .filter(cells -> cells <= MOST_DRAWN_CELLS && !SLOW_SIZES.contains(cells))
                .toList();
        return List.of(
                new Profile("random", "any arrangement of the tiles", 1, every, quick, squarish(this::random)),
                new Profile("solvable", "a random solvable board", 2, every, quick, squarish(this::solvable)),
                new Profile(
                        "impossible",
                        "a random impossible board",
                        1,
                        every.stream().filter(cells -> cells >= 3).toList(),
                        squarish(this::impossible)),
                new Profile("near", "up to " + LONGEST_WALK + " moves from the goal", 1, every, squarish(this::near)),
                new Profile(
                        "corner",
                        "solved, one move from it, or with two tiles swapped",
                        1,
                        every,
                        squarish(this::corner)),
                new Profile("shapes", "any rows and columns, down to 1 by 1", 0, every, this::anyShape));
    }

    /** A goal that the user has written fits only one. */
    List<Integer> cellCounts() {
        return Profile.sizes(1, Size.MAX_CELLS).stream()
                .filter(cells -> !shapes(cells).isEmpty())
                .toList();
    }

    /** The one or two sizes to choose from. {@code vertices} may be {@link Profile#ANY_SIZE}. */
    List<Size> squarest(int vertices) {
        return Size.squarest(shapes(cellsOr(vertices, Size.USUAL_CELLS)));
    }

    private int cellsOr(int vertices, int usual) {
        return Profile.sizeOr(
                vertices, goal instanceof Goal.Given given ? given.order().size() : usual);
    }

    private List<Size> shapes(int cells) {
        return Size.all(cells).stream().filter(goal::fits).toList();
    }

    private Profile.Maker squarish(BiFunction<Dice, Size, BoardCase> maker) {
        Map<Integer, List<Size>> sizes = new ConcurrentHashMap<>();
        return (dice, cells) -> maker.apply(dice, dice.pick(sizes.computeIfAbsent(cells, this::squarest)));
    }

    private BoardCase random(Dice dice, Size size) {
        return BoardCase.of(size, goal, dice.permutation(size.cells()));
    }

    BoardCase solvable(Dice dice, Size size) {
        if (size.isStrip()) {
            return walk(dice, Grid.of(size, goal).solved(), dice.below(size.cells()));
        }
        BoardCase board = random(dice, size);
        return board.isSolvable() ? board : withTwoTilesSwapped(dice, board);
    }

    private BoardCase impossible(Dice dice, Size size) {
        return withTwoTilesSwapped(dice, solvable(dice, size));
    }

    private BoardCase near(Dice dice, Size size) {
        return walk(dice, Grid.of(size, goal).solved(), dice.between(1, LONGEST_WALK));
    }

    private BoardCase corner(Dice dice, Size size) {
        BoardCase board = walk(dice, Grid.of(size, goal).solved(), dice.below(2));
        return size.cells() > 2 && dice.below(2) == 0 ? withTwoTilesSwapped(dice, board) : board;
    }

    private BoardCase anyShape(Dice dice, int cells) {
        Size size = dice.pick(shapes(cellsOr(cells, dice.between(1, MOST_DRAWN_CELLS))));
        return switch (dice.below(3)) {
            case 0 -> corner(dice, size);
            case 1 -> near(dice, size);
            default -> size.cells() <= MOST_SHUFFLED_SHAPE ? random(dice, size) : near(dice, size);
        };
    }

    /** Never undoes the last move, so it stops early at the end of a strip. */
    static BoardCase walk(Dice dice, BoardCase start, int moves) {
        BoardCase board = start;
        int last = 0;
        for (int move = 0; move < moves; move++) {
            List<Integer> tiles = board.movableTiles();
            tiles.remove((Integer) last);
            if (tiles.isEmpty()) {
                break;
            }
            last = dice.pick(tiles);
            board = board.slid(last);
        }
        return board;
    }

    /** This makes a solvable board impossible, and unless it is a strip, an impossible one solvable. */
    private static BoardCase withTwoTilesSwapped(Dice dice, BoardCase board) {
        int[] tiles = dice.permutation(board.vertices() - 1);
        return board.swapped(board.cellOf(tiles[0] + 1), board.cellOf(tiles[1] + 1));
    }
}
