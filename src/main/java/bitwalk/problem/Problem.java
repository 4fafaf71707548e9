package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shortest-path puzzle. An implementation is registered in {@code META-INF/services/bitwalk.problem.Problem}, holds
 * no state, and is handed only cases of its own.
 */
public interface Problem {

    /** The name on the command line and in the {@code problem} column. */
    String name();

    /** Whether a file may be taken for this problem by its content. Otherwise the user must name it. */
    default boolean isGuessed() {
        return true;
    }

    /** The same problem with its other usual goals. A variant has a name of its own, so whatever carries a problem's name carries the goal too. */
    default List<Problem> variants() {
        return List.of();
    }

    /** The variant with the goal that a user has written, if it can have other goals. Throws {@link IllegalArgumentException} for a wrong one. */
    default Optional<Problem> withGoal(String goal) {
        return Optional.empty();
    }

    /** How a command line names it: by the name of the problem, and for a variant an option. */
    default List<String> arguments() {
        return List.of(name());
    }

    /** For an impossible case: the option with or without which it could be solved, as in "with --empty-first". */
    default @Nullable String goalThatSolves(Case impossible) {
        return null;
    }

    /** Whether its moves can be written as letters. */
    default boolean hasLetters() {
        return false;
    }

    /** What the contest prints when the goal can't be reached. */
    String impossibleText();

    /** It may keep buffers, so it belongs to one thread. */
    Format format();

    /** A new tuned solver. */
    Solver solver(Budget budget);

    /**
     * A new plain solver that shares no search code with the tuned one, and need give no path. It may throw {@link
     * bitwalk.search.TooLargeException.OutOfReach}.
     */
    Solver referenceSolver(Budget budget);

    List<Profile> profiles();

    /**
     * Simpler cases to try in place of one, the largest simplification first. If that case obeys a rule of the
     * contest, so do they. Simplifying again and again always comes to an end.
     *
     * <p>The searches that choose them stay within what is left of {@code budget}, and leave no charge on it. If one
     * needs more, this method or the stream throws {@link bitwalk.search.TooLargeException}.
     */
    Stream<Case> simplifications(Case posed, Budget budget);

    /** The distances from the goal of all starts on a case's graph. */
    Depths depths(Case posed, Budget budget);

    /** Does some of the work of these cases' fingerprints ahead, if that is quicker for several at once. */
    default void prepareFingerprints(List<Case> cases) {}

    /** Whether it has a {@link #boundedSearch}. */
    default boolean dividesSearches() {
        return false;
    }

    /** The search that its solver was in when it left this case {@link SearchResult#UNFINISHED}. */
    default BoundedSearch boundedSearch(Case posed, Budget budget) {
        throw new UnsupportedOperationException(name() + " has no search that can be divided");
    }

    /** Its way to make cases with a given answer, if it has one. */
    default Optional<Aim> aim() {
        return Optional.empty();
    }

    /** Its list of all graphs, if it has one. */
    default Optional<Census> census() {
        return Optional.empty();
    }

    /** The contest's text for a solution. */
    default String answerText(SearchResult solution) {
        return solution.isPossible() ? solution.movesText() : impossibleText();
    }
}
