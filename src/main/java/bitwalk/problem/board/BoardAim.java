package bitwalk.problem.board;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Profile;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes a board with a given answer. A small one is drawn from its table of distances. A larger one is scrambled by moves
 * that each take a tile farther from its home. No move undoes more than one of those, so there is no shorter way back.
 */
record BoardAim(Goal goal) implements Aim {
    /** The longest answers of the sizes whose tables are quick to make, by their cells. */
    private static final Map<Integer, Integer> TABLED = Map.of(4, 6, 6, 21, 8, 36, 9, 31, 10, 55);

    /** Such scrambles are found at once up to this many moves for each cell. */
    private static final int SCRAMBLE_MOVES_PER_CELL = 2;

    @Override
    public List<Integer> sizes() {
        return Profile.sizes(1, Size.MAX_CELLS);
    }

    @Override
    public int mostMoves(int vertices) {
        int cells = Profile.sizeOr(vertices, Size.USUAL_CELLS);
        return Size.squarest(cells).get(0).isStrip()
                ? cells - 1
                : TABLED.getOrDefault(cells, SCRAMBLE_MOVES_PER_CELL * cells);
    }

    @Override
    public Case make(Dice dice, int moves, int vertices, Budget budget) {
        int cells = Profile.sizeOr(vertices, Size.USUAL_CELLS);
        BoardCase solved = BoardCase.solved(dice.pick(Size.squarest(cells)), goal);
        Optional<BoardCase> made = TABLED.containsKey(cells)
                ? solved.grid().startAt(moves, dice, budget.lend()).map(solved::withStartOf)
                : scrambled(solved, moves, dice);
        return made.orElseThrow();
    }

    @Override
    public Depths depthsUpTo(Case posed, int moves, Budget budget) {
        return ((BoardCase) posed)
                .depthsBy(puzzle -> new Puzzle().aim().orElseThrow().depthsUpTo(puzzle, moves, budget));
    }

    /** A depth-first search, in random order. */
    private static Optional<BoardCase> scrambled(BoardCase board, int moves, Dice dice) {
        if (moves == 0) {
            return Optional.of(board);
        }
        List<Integer> tiles = board.movableTiles();
        for (int choice : dice.permutation(tiles.size())) {
            int tile = tiles.get(choice);
            BoardCase next = board.slid(tile);
            Optional<BoardCase> found = stepsFromHome(next, tile) > stepsFromHome(board, tile)
                    ? scrambled(next, moves - 1, dice)
                    : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static int stepsFromHome(BoardCase board, int tile) {
        return board.size().distance(board.cellOf(tile), board.home(tile));
    }
}
