package bitwalk.problem.board;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.MoveRange;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Grid;
import bitwalk.problem.board.model.Size;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes a board with a given answer. It goes by the lengths of solutions alone, so no change to a solver changes a seed's boards.
 *
 * <p>A small board is drawn from its table of distances. A large one is a random solvable board, if enough of those have the
 * answer, and otherwise the end of a random walk.
 */
record BoardAim(BoardProfiles profiles, Function<Budget, Solver> solvers) implements Aim {
    private static final int MOST_TABLED_CELLS = 10;

    /** Random boards of these sizes are quick to solve. Each answer in the range is that of at least one in a few hundred. */
    private static final Map<Size, MoveRange> COMMON = Map.of(
            new Size(4, 4),
            new MoveRange(42, 65),
            new Size(3, 4),
            new MoveRange(26, 45),
            new Size(4, 3),
            new MoveRange(26, 45));

    private static final int LONGEST_WALK = 35;

    @Override
    public List<Integer> sizes() {
        return profiles.cellCounts();
    }

    @Override
    public int mostMoves(int vertices) {
        return profiles.squarest(vertices).stream()
                .mapToInt(this::mostMoves)
                .min()
                .orElseThrow();
    }

    private int mostMoves(Size size) {
        Grid grid = Grid.of(size, profiles.goal());
        if (size.isStrip()) {
            return Math.max(grid.home(0), size.cells() - 1 - grid.home(0));
        }
        if (size.cells() <= MOST_TABLED_CELLS) {
            return depthsUpTo(grid.solved(), Integer.MAX_VALUE, new Budget(Long.MAX_VALUE))
                            .counts()
                            .size()
                    - 1;
        }
        return COMMON.containsKey(size) ? COMMON.get(size).most() : LONGEST_WALK;
    }

    @Override
    public Case make(Dice dice, int moves, int vertices, Budget budget) {
        Size size = dice.pick(profiles.squarest(vertices));
        Grid grid = Grid.of(size, profiles.goal());
        if (size.cells() <= MOST_TABLED_CELLS && !size.isStrip()) {
            return DistanceSweep.startAt(grid.graph(), moves, dice, budget.lend())
                    .map(grid::boardOf)
                    .orElseThrow();
        }
        Solver solver = solvers.apply(budget.lend());
        return COMMON.containsKey(size) && moves >= COMMON.get(size).least()
                ? drawn(size, moves, dice, solver)
                : walked(grid, moves, dice, solver);
    }

    /** Every board with this answer is as likely. A move changes the Manhattan distance by 1, which rules most out unsolved. */
    private BoardCase drawn(Size size, int moves, Dice dice, Solver solver) {
        return Stream.generate(() -> profiles.solvable(dice, size))
                .filter(board -> board.manhattanDistance() <= moves
                        && (moves - board.manhattanDistance()) % 2 == 0
                        && solver.solve(board, false).moves() == moves)
                .findFirst()
                .orElseThrow();
    }

    /** Each leg is just long enough to reach the answer, so the walk stops where it first has it. */
    private static BoardCase walked(Grid grid, int moves, Dice dice, Solver solver) {
        BoardCase board = grid.solved();
        for (int distance = 0;
                distance < moves;
                distance = solver.solve(board, false).moves()) {
            board = BoardProfiles.walk(dice, board, moves - distance);
        }
        return board;
    }

    @Override
    public Depths depthsUpTo(Case posed, int moves, Budget budget) {
        return ((BoardCase) posed)
                .depthsBy(puzzle -> new Puzzle().aim().orElseThrow().depthsUpTo(puzzle, moves, budget));
    }
}
