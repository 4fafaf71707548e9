package bitwalk.job.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.Text;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.judge.solution.Judging;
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
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines that a stress test adds to the summary. {@code statesLimit} says whether a package has a time limit of its own. */
record StressSummary(SolutionSet solutionSet, boolean statesLimit, Outcome outcome) {
    private static final int GROUPS_SHOWN = 8;

    private static final int MOST_SHOWN_LINES = 24;
    private static final int MOST_SHOWN_BYTES = 1000;

    void addResults(@Nullable Standings standings, SolutionResults all) {
        SummaryLines first = outcome.lines(Outcome.Place.AFTER_VERDICTS);
        Tally tally = outcome.tally();
        if (standings == null) {
            long proved = tally.count(Verdict.AC) + tally.count(Verdict.WA) - all.crossChecked;
            outcome.count("proved", proved);
            outcome.count("cross_checked", all.crossChecked);
            first.line(
                    "Tested:",
                    "bitwalk's own solver: " + Words.count(proved, "case") + " proved by its reference, and "
                            + Words.number(all.crossChecked) + " only cross-checked; --solution tests yours");
        }
        if (all.untried > 0) {
            first.line("Stopped:", "early, at --max-failures; " + Words.count(all.untried, "case") + " left untried");
        }
        SummaryLines lines = outcome.lines(Outcome.Place.AFTER_TIMES);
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
            addPackageLimit(lines, standings);
            lines.line("Not run:", files(solutionSet.skipped().size(), " among the solutions"))
                    .examples(solutionSet.skipped());
        }
        lines.line(
                        "Stored:",
                        files(all.wrongStored.count(), " with a wrong or missing answer; 'check --update' fixes that"))
                .examples(all.wrongStored.first());
        lines.line("Format:", files(all.untidy.count(), " that a solution failed, outside the contest's format"))
                .examples(all.untidy.first());
    }

    private static String files(long count, String what) {
        return count == 0 ? "" : Words.count(count, "file") + what;
    }

    /** A limit that the package states must keep the margin that it states. */
    private void addPackageLimit(SummaryLines lines, Standings standings) {
        Judging.Timing timing = solutionSet.rules().timing();
        Long millis = solutionSet.rules().judging().cpuLimitMs();
        if (timing != null && millis == null) {
            lines.line(
                    "Package:",
                    "it states no time limit, so that was " + Rules.DEFAULT_SECONDS
                            + " s; give its tests to --input and its solutions to --solution to work one out");
        } else if (timing != null && millis != null) {
            lines.line(
                    "Package:",
                    "a time limit of " + Words.seconds(millis) + " s, and "
                            + Words.seconds((long) Math.ceil(millis * timing.slow()))
                            + " s for the solutions that must be too slow");
            for (Standing standing : standings.solutions()) {
                if (statesLimit
                        && standing.ran()
                        && timing.bounds(solutionSet.named(standing.name()).expected())
                        && standing.slowestNs() * timing.right() > 1e6 * millis) {
                    outcome.addFindings(1);
                    lines.item(standing.name() + " needs " + Words.duration((double) standing.slowestNs())
                            + ", which leaves less than the margin of " + timing.right());
                }
            }
        }
    }

    void addFailures(List<SavedFailure> failures, Stress.Replay replay, Draft draft) throws IOException {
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
        if (failures.stream().allMatch(failure -> Objects.equals(failure.solution(), first.solution()))) {
            addExample(lines, draft.storage(), draft.files().child(RunFiles.FAILURES), first.name());
        }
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
        words.addAll(solutionSet.rules().optionsOfPackage(solution.expected(), solutionSet.pathOf(first.source())));
        lines.line("Replay:", words.stream().map(ShellWords::quoted).collect(Collectors.joining(" ")));
    }

    /** The saved files themselves, if the input is short. */
    private static void addExample(SummaryLines lines, Storage storage, Location folder, String name)
            throws IOException {
        for (Map.Entry<String, String> part :
                List.of(Map.entry("Input:", ".in"), Map.entry("Expected:", ".ans"), Map.entry("Got:", ".got"))) {
            try (Text text = Text.decode(storage.open(folder.child(name + part.getValue())))) {
                byte[] bytes = text.bytes().readNBytes(MOST_SHOWN_BYTES);
                List<String> shown = new String(bytes, UTF_8).lines().toList();
                boolean cut = bytes.length == MOST_SHOWN_BYTES || shown.size() > MOST_SHOWN_LINES;
                if (cut && part.getValue().equals(".in")) {
                    return;
                }
                lines.line(
                        part.getKey(),
                        name + part.getValue() + (cut ? ", its start" : shown.isEmpty() ? " is empty" : ""));
                shown.stream().limit(MOST_SHOWN_LINES).forEach(lines::item);
            }
        }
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
