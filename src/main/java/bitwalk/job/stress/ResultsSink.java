package bitwalk.job.stress;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.judge.Judgement;
import bitwalk.judge.solution.Expectation;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Score;
import bitwalk.run.summary.Tally;
import bitwalk.solve.Verdict;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends a stress test: it saves the failures and the chosen tests, and holds what each solution did against what was expected of it. */
record ResultsSink(SolutionSet solutionSet, StressJob.Replay replay) implements Sink<SolutionResults> {
    @Override
    public SolutionResults empty() {
        return new SolutionResults();
    }

    @Override
    public void begin(Draft draft) throws IOException {
        Stress stress = solutionSet.stress();
        draft.protect(Stream.concat(stress.ship().stream(), stress.solutions().stream())
                .map(file -> Location.local(Path.of(file)))
                .toList());
    }

    /** Its state is filled by the {@link StressJudge}, which must know the failures in order to stop. */
    @Override
    public List<Writer<SolutionResults>> writers(Draft draft) {
        return List.of();
    }

    @Override
    public void finish(SolutionResults all, Draft draft, Outcome outcome) throws IOException {
        List<Row> unbuilt = solutionSet.unbuilt().stream()
                .map(each -> new Row()
                        .set(Column.SOURCE, each.name())
                        .judged(new Judgement(Verdict.CE, null, null, each.detail(), each.name(), false)))
                .toList();
        if (!unbuilt.isEmpty()) {
            draft.addPart(unbuilt);
            unbuilt.forEach(outcome.tally()::add);
        }
        all.kept.sort(Comparator.comparing(KeptTest::source, NaturalOrder::compare));
        List<SavedFailure> failures = FailureSaver.save(draft, solutionSet, all.kept);
        Standings standings = standings(all, outcome.tally(), TestPicker.save(draft, solutionSet, all.kept));
        outcome.tested(failures, standings);
        outcome.count("untried", all.untried);
        outcome.addFindings(standings == null ? 0 : standings.surprises());
        StressSummary summary = new StressSummary(solutionSet, outcome);
        summary.addResults(standings, all.untried);
        summary.addFailures(failures, replay);
    }

    /** Null for a test of bitwalk's own solver. */
    private @Nullable Standings standings(SolutionResults all, Tally tally, List<Standings.ChosenTest> tests) {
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
            Set<Expectation.Sighting> sightings = all.sightingsOf(index);
            boolean stopped = !all.finishers.contains(index);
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
        for (SolutionSet.Unbuilt each : solutionSet.unbuilt()) {
            standings.add(new Standing(
                    each.name(),
                    each.expected(),
                    List.of(),
                    Standing.Outcome.FAILED,
                    false,
                    Map.of(".", Map.of(Verdict.CE, 1L)),
                    0,
                    null,
                    0));
        }
        return new Standings(standings, solutionSet.whyNoSandbox() == null, TimeAdvice.of(right, slow), tests);
    }

    private static Standing.Outcome outcome(boolean passedAll, boolean asExpected) {
        if (passedAll) {
            return asExpected ? Standing.Outcome.PASSED : Standing.Outcome.SURVIVED;
        }
        return asExpected ? Standing.Outcome.CAUGHT : Standing.Outcome.FAILED;
    }
}
