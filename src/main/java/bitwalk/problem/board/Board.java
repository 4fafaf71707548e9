package bitwalk.problem.board;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A sliding-tile board of up to 16 cells. It is the puzzle on a grid, with a text format of its own. */
public final class Board implements Problem {
    private static final Problem PUZZLE = new Puzzle();
    private static final Board WITH_EMPTY_FIRST = new Board(Goal.EMPTY_FIRST);

    private final Goal goal;
    private final Format format;

    public Board() {
        this(Goal.EMPTY_LAST);
    }

    private Board(Goal goal) {
        this.goal = goal;
        this.format = new BoardFormat(goal, null);
    }

    @Override
    public String name() {
        return goal == Goal.EMPTY_LAST ? "board" : "board-empty-first";
    }

    /** Some boards are valid puzzles too, and those keep their meaning. */
    @Override
    public boolean isGuessed() {
        return false;
    }

    @Override
    public Map<String, Problem> variants() {
        return goal == Goal.EMPTY_LAST ? Map.of(EMPTY_FIRST, WITH_EMPTY_FIRST) : Map.of();
    }

    @Override
    public String impossibleText() {
        return "-1";
    }

    @Override
    public Format format() {
        return format;
    }

    @Override
    public Solver solver(Budget budget) {
        return new BoardSolver(PUZZLE.solver(budget));
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return new BoardSolver(PUZZLE.referenceSolver(budget));
    }

    @Override
    public Stream<Case> simplifications(Case posed, Budget budget) {
        return ((BoardCase) posed).simplifications(solver(budget.lend()).solve(posed, true));
    }

    @Override
    public Depths depths(Case posed, Budget budget) {
        return ((BoardCase) posed).depthsBy(puzzle -> PUZZLE.depths(puzzle, budget));
    }

    @Override
    public List<Profile> profiles() {
        return new BoardProfiles(goal).all();
    }

    @Override
    public Optional<Aim> aim() {
        return Optional.of(new BoardAim(goal));
    }
}
