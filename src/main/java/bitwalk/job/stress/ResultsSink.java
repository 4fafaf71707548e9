package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.judge.Judgement;
import bitwalk.judge.solution.Expectation;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Verdict;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends a stress test: it saves the failures and the chosen tests, and holds what each solution did against what was expected of it. */
record ResultsSink(SolutionSet solutionSet, Stress.Replay replay) implements Sink<SolutionResults> {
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
                        .judged(new Judgement(Verdict.CE, null, null, each.detail(), each.name(), false, null)))
                .toList();
        if (!unbuilt.isEmpty()) {
            draft.addPart(unbuilt);
            unbuilt.forEach(outcome.tally()::add);
        }
        all.kept.sort(Comparator.comparing(KeptTest::source, NaturalOrder::compare));
        SolutionSet judged = requireNonNull(all.judged);
        judged.rules().settings().forEach(outcome::setting);
        List<FailureSaver.Saved> saved = FailureSaver.save(draft, judged, all.kept);
        Map<String, Grades> grades = new HashMap<>();
        IntStream.range(0, judged.size()).forEach(index -> grades.put(judged.nameOf(index), all.gradesOf(index)));
        for (FailureSaver.Saved one : saved) {
            if (one.group() != null && one.fromMixedFile()) {
                requireNonNull(grades.get(one.failure().solution()))
                        .charge(one.group(), one.failure().verdict());
            }
        }
        List<SavedFailure> failures =
                saved.stream().map(FailureSaver.Saved::failure).toList();
        Standings standings = standings(all, TestPicker.save(draft, judged, all.kept));
        outcome.tested(failures, standings);
        outcome.count("untried", all.untried);
        outcome.count("wrong_stored", all.wrongStored.count());
        outcome.addFindings(all.wrongStored.count() + (standings == null ? 0 : standings.surprises()));
        if (standings != null) {
            Location folder = draft.scratch().child("results");
            draft.storage().writeText(folder.child(RunFiles.RESULTS), ResultsTable.of(standings.solutions(), grades));
            draft.adopt(folder);
        }
        StressSummary summary =
                new StressSummary(judged, solutionSet.rules().judging().cpuLimitMs() != null, outcome);
        summary.addResults(standings, all);
        summary.addFailures(failures, replay, draft);
    }

    /** Null for a test of bitwalk's own solver. */
    private @Nullable Standings standings(SolutionResults all, List<Standings.ChosenTest> tests) {
        List<Standing> standings = new ArrayList<>();
        List<TimeAdvice.Need> quick = new ArrayList<>();
        List<TimeAdvice.Need> slow = new ArrayList<>();
        for (int index = 0; index < solutionSet.size(); index++) {
            Solution solution = solutionSet.solutions().get(index);
            String name = solution.name();
            if (name == null) {
                return null;
            }
            Expectation expected = solution.expected();
            boolean stopped = !all.finishers.contains(index);
            Grades grades = all.gradesOf(index);
            Standing standing = new Standing(
                    name,
                    expected.name(),
                    expected.excused(grades.sightings),
                    grades.files == 0
                            ? Standing.Outcome.UNTESTED
                            : outcome(grades.passed == grades.files, expected.isMetBy(grades.sightings, stopped)),
                    stopped,
                    grades.groups(),
                    grades.slowestByGroup(),
                    grades.slowestNanos,
                    grades.slowestFile,
                    grades.peakBytes);
            standings.add(standing);
            boolean gotTle = standing.verdicts().containsKey(Verdict.TLE);
            if (grades.files > 0 && (expected.callsSlow(gotTle) || !gotTle || !expected.permits("", Verdict.TLE))) {
                (expected.callsSlow(gotTle) ? slow : quick).add(new TimeAdvice.Need(name, grades.slowestNanos));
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
                    Map.of(),
                    0,
                    null,
                    0));
        }
        boolean anyRight = standings.stream().anyMatch(each -> each.outcome() == Standing.Outcome.PASSED);
        return new Standings(
                standings,
                solutionSet.whyNoSandbox() == null,
                TimeAdvice.of(anyRight ? quick : List.of(), slow),
                tests,
                solutionSet.skipped());
    }

    private static Standing.Outcome outcome(boolean passedAll, boolean asExpected) {
        if (passedAll) {
            return asExpected ? Standing.Outcome.PASSED : Standing.Outcome.SURVIVED;
        }
        return asExpected ? Standing.Outcome.CAUGHT : Standing.Outcome.FAILED;
    }
}
