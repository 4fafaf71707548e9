package bitwalk.report;

import bitwalk.job.stress.StressJob;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.problem.Problems;
import bitwalk.solve.Verdict;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The lines that end a stress test. */
public final class StressSummary {
    private static final int GROUPS_SHOWN = 8;

    private StressSummary() {}

    /** {@code program} is how the user calls bitwalk, for the command that replays a failure. */
    public static String of(StressJob.Tested tested, String program) {
        Standings standings = tested.standings();
        SummaryLines lines = new SummaryLines(tested.totals())
                .cases()
                .line(
                        "Tested:",
                        standings == null ? "bitwalk's own solver against its reference; --solution tests yours" : "")
                .verdicts()
                .line(
                        "Stopped:",
                        tested.untried() == 0
                                ? ""
                                : "early, at --max-failures; " + Words.count(tested.untried(), "case")
                                        + " left untried")
                .avoided(tested.avoided())
                .skipped()
                .times();
        if (standings == null || standings.solutions().size() == 1) {
            lines.solutionTimes(standings == null ? "Reference:" : "Command:");
        }
        if (standings != null) {
            lines.line(
                    "Sandbox:",
                    tested.whyNoSandbox() == null
                            ? "bubblewrap, for each --solution"
                            : "none: " + Printable.of(tested.whyNoSandbox()));
            addStandings(lines, standings);
        }
        lines.findings().exclusions();
        if (!tested.failures().isEmpty()) {
            addFailures(lines, tested);
            lines.line("Replay:", replay(tested, program));
        }
        return lines.end();
    }

    private static void addStandings(SummaryLines lines, Standings standings) {
        lines.line("Judged:", StandingWords.overall(standings));
        for (Standing standing : standings.solutions()) {
            lines.item(
                    Printable.of(standing.name()) + ": " + StandingWords.outcome(standing) + "; " + figures(standing));
            if (standing.groups().size() > 1) {
                standing.verdicts().keySet().stream()
                        .filter(verdict -> verdict != Verdict.AC)
                        .forEach(verdict -> lines.item("  " + verdict + " in " + groupsWith(verdict, standing)));
            }
        }
        lines.line("Survived:", StandingWords.survivors(standings));
        if (standings.timeLimit() != null && standings.solutions().size() > 1) {
            lines.line("Limit:", StandingWords.timeLimit(standings.timeLimit()));
        }
        lines.line("Tests:", StandingWords.tests(standings));
        standings.tests().forEach(test -> lines.item(StandingWords.test(test)));
        lines.line("Unsteady:", StandingWords.unconfirmed(standings));
    }

    private static String figures(Standing standing) {
        return standing.slowestSource() == null
                ? (standing.ran() ? "it got no file" : "CE: it doesn't build")
                : StandingWords.verdicts(standing.verdicts()) + (standing.stopped() ? ", then stopped" : "")
                        + "; slowest "
                        + Words.duration((double) standing.slowestNs())
                        + (standing.peakBytes() == 0 ? "" : ", peak " + Words.megabytes(standing.peakBytes()));
    }

    /** As in "deep (3 of 4), small (1 of 20)". */
    private static String groupsWith(Verdict verdict, Standing standing) {
        List<String> groups = standing.groups().entrySet().stream()
                .filter(group -> group.getValue().containsKey(verdict))
                .map(group -> StandingWords.group(group.getKey()) + " ("
                        + Words.number(group.getValue().getOrDefault(verdict, 0L)) + " of "
                        + Words.number(group.getValue().values().stream()
                                .mapToLong(Long::longValue)
                                .sum()) + ")")
                .toList();
        return groups.stream().limit(GROUPS_SHOWN).collect(Collectors.joining(", "))
                + (groups.size() > GROUPS_SHOWN ? ", ..." : "");
    }

    private static void addFailures(SummaryLines lines, StressJob.Tested tested) {
        lines.line(
                "Saved:",
                Words.count(tested.failures().size(), "failure") + " in " + RunFiles.FAILURES
                        + "/, with both answers and the original");
        boolean several = tested.totals().tally().solutions() > 1;
        for (SavedFailure failure : tested.failures()) {
            lines.item(Printable.of(
                            failure.name() + ".in: " + failure.verdict() + (several ? " of " + failure.solution() : ""))
                    + ", " + Words.size(failure, tested.reading().skipCount()));
            if (failure.detail() != null) {
                lines.item("  " + Printable.of(failure.detail()));
            }
        }
    }

    private static String replay(StressJob.Tested tested, String program) {
        SavedFailure first = tested.failures().get(0);
        String file = tested.totals()
                .output()
                .child(RunFiles.FAILURES)
                .child(first.name() + ".in")
                .shown();
        List<String> words = new ArrayList<>(List.of(program, "stress"));
        words.addAll(Problems.named(first.problem()).arguments());
        words.addAll(List.of("--input", file.startsWith("-") ? "./" + file : file));
        words.addAll(tested.replayOptions());
        words.addAll(tested.reading().skipArguments());
        return words.stream().map(Words::shellWord).collect(Collectors.joining(" "));
    }
}
