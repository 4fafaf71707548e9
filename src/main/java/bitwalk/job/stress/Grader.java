package bitwalk.job.stress;

import bitwalk.judge.solution.Expectation;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Score;
import bitwalk.run.summary.Tally;
import bitwalk.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds what each solution did against what was expected of it. */
final class Grader {
    private Grader() {}

    /** Null for a test of bitwalk's own solver. */
    static @Nullable Standings standings(
            SolutionSet solutionSet, Tally tally, Rounds rounds, List<Standings.ChosenTest> tests) {
        List<Standing> standings = new ArrayList<>();
        List<TimeAdvice.Need> right = new ArrayList<>();
        List<TimeAdvice.Need> slow = new ArrayList<>();
        for (int index = 0; index < solutionSet.size(); index++) {
            Solution solution = solutionSet.solutions().get(index);
            String name = solution.name();
            if (name == null) {
                return null;
            }
            Expectation expected = solution.expected();
            Set<Expectation.Sighting> sightings = rounds.sightingsOf(index);
            boolean stopped = rounds.stopped().contains(index);
            Score score = tally.score(name);
            Row slowest = score.slowest();
            Set<Verdict> seen = Standing.verdictsIn(score.groups()).keySet();
            Standing.Outcome outcome =
                    outcome(Set.of(Verdict.AC).containsAll(seen), expected.isMetBy(sightings, stopped));
            standings.add(new Standing(
                    name,
                    expected.name(),
                    expected.excused(sightings),
                    outcome,
                    stopped,
                    score.groups(),
                    score.nanos().max(),
                    slowest == null ? null : slowest.shownSource(),
                    score.peakBytes()));
            TimeAdvice.Need need = new TimeAdvice.Need(name, score.nanos().max());
            if (outcome == Standing.Outcome.PASSED && !seen.isEmpty()) {
                right.add(need);
            } else if (!seen.isEmpty() && expected.callsSlow(seen.contains(Verdict.TLE))) {
                slow.add(need);
            }
        }
        solutionSet.unbuilt().forEach(unbuilt -> standings.add(unbuilt.standing()));
        return new Standings(standings, solutionSet.whyNoSandbox() == null, TimeAdvice.of(right, slow), tests);
    }

    private static Standing.Outcome outcome(boolean passedAll, boolean asExpected) {
        if (passedAll) {
            return asExpected ? Standing.Outcome.PASSED : Standing.Outcome.SURVIVED;
        }
        return asExpected ? Standing.Outcome.CAUGHT : Standing.Outcome.FAILED;
    }
}
