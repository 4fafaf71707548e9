package bitwalk.job.stress;

import bitwalk.job.engine.Outcome;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.problem.Problems;
import bitwalk.process.ShellWords;
import bitwalk.run.summary.StandingWords;
import bitwalk.run.summary.SummaryLines;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import bitwalk.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines that a stress test adds to the summary. */
record StressSummary(SolutionSet solutionSet, Outcome outcome) {
    private static final int GROUPS_SHOWN = 8;

    void addResults(@Nullable Standings standings, long untried) {
        outcome.lines(Outcome.Place.AFTER_VERDICTS)
                .line(
                        "Tested:",
                        standings == null ? "bitwalk's own solver against its reference; --solution tests yours" : "")
                .line(
                        "Stopped:",
                        untried == 0
                                ? ""
                                : "early, at --max-failures; " + Words.count(untried, "case") + " left untried");
        SummaryLines lines = outcome.lines(Outcome.Place.AFTER_TIMES);
        Tally tally = outcome.tally();
        if ((standings == null || standings.solutions().size() == 1)
                && !tally.slowestProcesses().isEmpty()) {
            lines.line(
                    standings == null ? "Reference:" : "Command:",
                    "wall time: " + Words.spread(tally.commandNanos()) + " ("
                            + tally.slowestProcesses().get(0).shownSource() + ")");
        }
        if (standings != null) {
            String why = solutionSet.whyNoSandbox();
            addStandings(
                    lines.line("Sandbox:", why == null ? "bubblewrap, for each --solution" : "none: " + why),
                    standings);
        }
    }

    void addFailures(List<SavedFailure> failures, StressJob.Replay replay) {
        if (failures.isEmpty()) {
            return;
        }
        SummaryLines lines = outcome.lines(Outcome.Place.LAST)
                .line(
                        "Saved:",
                        Words.count(failures.size(), "failure") + " in " + RunFiles.FAILURES
                                + "/, with both answers and the original");
        for (SavedFailure failure : failures) {
            lines.item(failure.name() + ".in: " + failure.verdict()
                    + (outcome.tally().solutions() > 1 ? " of " + failure.solution() : "") + ", "
                    + Words.size(failure, false));
            if (failure.detail() != null) {
                lines.item("  " + failure.detail());
            }
        }
        SavedFailure first = failures.get(0);
        String file = outcome.output()
                .child(RunFiles.FAILURES)
                .child(first.name() + ".in")
                .shown();
        Solution solution = solutionSet.named(first.solution());
        List<String> words = new ArrayList<>(List.of(replay.program(), "stress"));
        words.addAll(Problems.named(first.problem()).arguments());
        words.addAll(List.of("--input", file.startsWith("-") ? "./" + file : file));
        words.addAll(solution.options());
        if (solution instanceof Solution.Built && solutionSet.stress().languages() != null) {
            words.addAll(List.of("--languages", solutionSet.stress().languages()));
        }
        words.addAll(replay.options());
        lines.line("Replay:", words.stream().map(ShellWords::quoted).collect(Collectors.joining(" ")));
    }

    private static void addStandings(SummaryLines lines, Standings standings) {
        lines.line("Judged:", StandingWords.overall(standings));
        for (Standing standing : standings.solutions()) {
            lines.item(standing.name() + ": " + StandingWords.outcome(standing) + "; " + figures(standing));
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
}
