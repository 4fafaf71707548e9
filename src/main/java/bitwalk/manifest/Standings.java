package bitwalk.manifest;

import bitwalk.solve.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a stress test found of its solutions together.
 *
 * @param sandboxed whether the solutions, though never a command, were built and run in a sandbox
 * @param timeLimit null if no solution is right
 * @param tests the files under {@code _tests/}
 * @param notSolutions what else lay among the solutions, each with the reason; null in the runs of earlier releases
 */
public record Standings(
        List<Standing> solutions,
        boolean sandboxed,
        @Nullable TimeAdvice timeLimit,
        List<ChosenTest> tests,
        @Nullable List<String> notSolutions) {
    /**
     * A file under {@code _tests/}.
     *
     * @param name its files' name, without their extensions
     * @param fails the solutions that it fails, and no earlier test does
     */
    public record ChosenTest(String name, String source, List<String> fails) {}

    /** How many solutions did not do as expected. */
    public long surprises() {
        return solutions.stream().filter(each -> !each.outcome().isAsExpected()).count();
    }

    /** The solutions that failed in the run, but none of the chosen tests when they were tried again. */
    public List<String> unconfirmed() {
        return solutions.stream().filter(Standing::ran).count() < 2
                ? List.of()
                : solutions.stream()
                        .filter(Standing::ran)
                        .filter(each ->
                                each.outcome() == Standing.Outcome.CAUGHT || each.outcome() == Standing.Outcome.FAILED)
                        .map(Standing::name)
                        .filter(name -> tests.stream().noneMatch(test -> test.fails.contains(name)))
                        .toList();
    }

    /** For each solution, the verdicts that are no finding. */
    public Map<String, Set<Verdict>> excuses() {
        Map<String, Set<Verdict>> excuses = new HashMap<>();
        solutions.forEach(each -> excuses.put(each.name(), new HashSet<>(each.excused())));
        return excuses;
    }
}
