package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;

/**
 * A shortest-path puzzle. An implementation is registered in {@code META-INF/services/bitwalk.problem.Problem}, holds
 * no state, and is handed only cases of its own.
 */
public interface Problem {
    /** The name on the command line and in the {@code problem} column. */
    String name();

    /** What the contest prints when the goal can't be reached. */
    String impossibleText();

    Format format();

    /** A new tuned solver. */
    Solver solver(Budget budget);

    /** A new solver that reads like the rules and shares no search code with the tuned one. */
    Solver referenceSolver(Budget budget);

    List<Profile> profiles();

    /** Its way to make cases with a given answer, if it has one. */
    default Optional<Aim> aim() {
        return Optional.empty();
    }

    /** Its list of all graphs, if it has one. */
    default Optional<Census> census() {
        return Optional.empty();
    }

    /** The contest's text for a solution. */
    default String answerText(Solution solution) {
        return solution.isPossible() ? Integer.toString(solution.moves()) : impossibleText();
    }
}
