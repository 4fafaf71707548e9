package bitwalk.problem.board;

import bitwalk.problem.Aim;
import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.problem.board.model.Goal;
import bitwalk.problem.board.text.BoardFormat;
import bitwalk.problem.puzzle.Puzzle;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sliding-tile board of up to 100 cells. It is the puzzle on a grid, with a text format of its own. */
public final class Board implements Problem {
    private static final Problem PUZZLE = new Puzzle();
    private static final String NAME = "board";
    private static final String EMPTY_FIRST = "empty-first";
    private static final String SPIRAL = "spiral";

    private final Goal goal;
    private final String goalText;
    private final String name;
    private final Format format;

    public Board() {
        this(Goal.Usual.EMPTY_LAST);
    }

    private Board(Goal goal) {
        this.goal = goal;
        this.goalText =
                goal == Goal.Usual.EMPTY_FIRST ? EMPTY_FIRST : goal == Goal.Usual.SPIRAL ? SPIRAL : goal.toString();
        this.name = goal == Goal.Usual.EMPTY_LAST ? NAME : NAME + "-" + goalText;
        this.format = new BoardFormat(goal);
    }

    @Override
    public String name() {
        return name;
    }

    /** Some boards are valid puzzles too, and those keep their meaning. */
    @Override
    public boolean isGuessed() {
        return false;
    }

    @Override
    public List<Problem> variants() {
        return goal == Goal.Usual.EMPTY_LAST
                ? List.of(new Board(Goal.Usual.EMPTY_FIRST), new Board(Goal.Usual.SPIRAL))
                : List.of();
    }

    @Override
    public Optional<Problem> withGoal(String text) {
        Goal other = switch (text.toLowerCase(Locale.ROOT)) {
            case "usual" -> Goal.Usual.EMPTY_LAST;
            case EMPTY_FIRST -> Goal.Usual.EMPTY_FIRST;
            case SPIRAL -> Goal.Usual.SPIRAL;
            default -> BoardFormat.goalOf(text);
        };
        return goal == Goal.Usual.EMPTY_LAST ? Optional.of(new Board(other)) : Optional.empty();
    }

    @Override
    public List<String> arguments() {
        return goal == Goal.Usual.EMPTY_LAST
                ? List.of(NAME)
                : goal == Goal.Usual.EMPTY_FIRST
                        ? List.of(NAME, "--" + EMPTY_FIRST)
                        : List.of(NAME, "--goal", goalText);
    }

    @Override
    public @Nullable String goalThatSolves(Case impossible) {
        BoardCase board = (BoardCase) impossible;
        if (goal == Goal.Usual.EMPTY_LAST
                && board.withGoal(Goal.Usual.EMPTY_FIRST).isSolvable()) {
            return "with --" + EMPTY_FIRST;
        }
        return goal == Goal.Usual.EMPTY_FIRST
                        && board.withGoal(Goal.Usual.EMPTY_LAST).isSolvable()
                ? "without --" + EMPTY_FIRST
                : null;
    }

    @Override
    public boolean hasLetters() {
        return true;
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
        return new BoardSolver(PUZZLE.solver(budget), budget);
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return new BoardReference(budget);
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
    public boolean dividesSearches() {
        return true;
    }

    @Override
    public BoundedSearch boundedSearch(Case posed, Budget budget) {
        return BoardSolver.bounded((BoardCase) posed, budget);
    }

    @Override
    public List<Profile> profiles() {
        return new BoardProfiles(goal).all();
    }

    @Override
    public Optional<Aim> aim() {
        return Optional.of(new BoardAim(new BoardProfiles(goal), this::solver));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && goal.equals(board.goal);
    }

    @Override
    public int hashCode() {
        return goal.hashCode();
    }
}
