package bitwalk.report;

import static java.util.Objects.requireNonNullElse;

import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.run.summary.StandingWords;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import bitwalk.text.Printable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The solutions of a stress test, as the template shows them.
 *
 * @param groups the profiles or folders, a column each; none if there is only one
 */
record SolutionTable(List<String> groups, List<Line> lines, List<Note> notes, List<Sections.Times> charts) {
    private static final int MOST_CHARTS = 6;

    record Line(
            String name,
            String outcome,
            String mood,
            String verdicts,
            String width,
            String slowest,
            String slowestSource,
            String peak,
            List<GroupVerdicts> cells) {}

    record GroupVerdicts(String verdicts, String mood, String slowest) {}

    record Note(String title, String text, List<String> items) {}

    static SolutionTable of(Standings standings, Tally tally) {
        List<Standing> solutions = standings.solutions();
        List<String> all = solutions.stream()
                .flatMap(each -> Stream.concat(each.groups().keySet().stream(), each.timesOfGroups().keySet().stream()))
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
        List<String> groups = all.size() > 1 ? all : List.of();
        long slowest = solutions.stream().mapToLong(Standing::slowestNs).max().orElse(0);
        TimeAdvice limit = standings.timeLimit();
        return new SolutionTable(
                groups.stream().map(StandingWords::group).toList(),
                solutions.stream()
                        .map(each -> line(each, groups, Math.max(1, slowest)))
                        .toList(),
                Stream.of(
                                new Note("Survived", StandingWords.survivors(standings), List.of()),
                                new Note("Time limit", limit == null ? "" : StandingWords.timeLimit(limit), List.of()),
                                new Note(
                                        "Tests",
                                        StandingWords.tests(standings),
                                        standings.tests().stream()
                                                .map(StandingWords::test)
                                                .toList()),
                                new Note("Unsteady", StandingWords.unconfirmed(standings), List.of()))
                        .filter(note -> !note.text.isEmpty())
                        .toList(),
                solutions.stream()
                        .limit(MOST_CHARTS)
                        .flatMap(each -> Sections.timeChart(
                                "Time of " + Printable.of(each.name()), tally.processNanos(each.name())))
                        .toList());
    }

    public boolean hasGroups() {
        return !groups.isEmpty();
    }

    private static Line line(Standing standing, List<String> groups, long slowest) {
        return new Line(
                Printable.of(standing.name()),
                StandingWords.outcome(standing),
                standing.outcome().isAsExpected() ? "good" : "bad",
                StandingWords.verdicts(standing.verdicts()) + (standing.stopped() ? ", then stopped" : ""),
                BarChart.percent((double) standing.slowestNs() / slowest),
                Words.duration((double) standing.slowestNs()),
                Printable.of(requireNonNullElse(standing.slowestSource(), "")),
                standing.peakBytes() == 0 ? "" : Words.megabytes(standing.peakBytes()),
                groups.stream().map(group -> cell(standing, group)).toList());
    }

    private static GroupVerdicts cell(Standing standing, String group) {
        Map<Verdict, Long> counts = standing.groups().getOrDefault(group, Map.of());
        Long nanos = standing.timesOfGroups().get(group);
        return new GroupVerdicts(
                StandingWords.verdicts(counts),
                Set.of(Verdict.AC).containsAll(counts.keySet()) ? "none" : "kind",
                nanos == null ? "" : Words.duration((double) nanos));
    }
}
