package bitwalk.report;

import static java.util.Objects.requireNonNull;

import bitwalk.job.engine.Totals;
import bitwalk.job.update.OverwriteGuard;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Durations;
import bitwalk.run.summary.Tally;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Location;
import bitwalk.text.Printable;
import bitwalk.work.Warnings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a summary from the lines that the commands share. A line with nothing to say is left out. */
final class SummaryLines {
    private static final int FINDINGS_SHOWN = 10;
    private static final int LONGEST_LINE = 400;

    private final Totals totals;
    private final Tally tally;
    private final StringBuilder text = new StringBuilder();

    SummaryLines(Totals totals) {
        this.totals = totals;
        this.tally = totals.tally();
    }

    static String lastLine(Location run) {
        return "Output:    " + Printable.of(run.shown()) + "\n";
    }

    SummaryLines cases() {
        String statuses = joined(Stream.of(Status.values()).map(status -> counted(tally.count(status), status.text())));
        line(
                "Cases:",
                Words.number(tally.cases()) + " in " + Words.files(totals.files())
                        + (statuses.isEmpty() ? "" : ": " + statuses));
        return tally.problems().size() > 1
                ? list(
                        "Problems:",
                        tally.problems().entrySet().stream().map(each -> counted(each.getValue(), each.getKey())))
                : this;
    }

    SummaryLines verdicts() {
        return list(
                "Verdicts:", Stream.of(Verdict.values()).map(verdict -> counted(tally.count(verdict), verdict.name())));
    }

    SummaryLines skipped() {
        List<String> named = totals.notes().namedFiles();
        line("Skipped:", totals.notes().skippedInWords(reason -> true));
        return named.isEmpty() ? this : item(Printable.of(String.join(", ", named)));
    }

    /** With the count of warnings before them, and the longest solution after. */
    SummaryLines times() {
        line(
                "Warnings:",
                totals.notes().warnings().count() == 0
                        ? ""
                        : Words.number(totals.notes().warnings().count()) + ", on standard error");
        String rate = Words.casesPerSecond(tally.cases(), totals.elapsed().minus(totals.waited()));
        line(
                "Time:",
                Words.duration((double) totals.elapsed().toNanos())
                        + (totals.keptTasks() == 0
                                ? (rate == null ? "" : ", " + rate + " cases a second")
                                : " since it was resumed, with " + Words.number(totals.keptTasks()) + " of "
                                        + Words.count(totals.parts(), "task") + " kept"));
        if (!tally.slowest().isEmpty()) {
            line(
                    "Solving:",
                    spread(tally.solveNanos()) + " ("
                            + Words.place(tally.slowest().get(0)) + ")");
        }
        if (!tally.longest().isEmpty()) {
            Row longest = tally.longest().get(0);
            line(
                    "Longest:",
                    Words.count(requireNonNull(longest.number(Column.MOVES)), "move") + " (" + Words.place(longest)
                            + ")");
        }
        return this;
    }

    SummaryLines solutionTimes(String label) {
        return tally.slowestProcesses().isEmpty()
                ? this
                : line(
                        label,
                        "wall time: " + spread(tally.commandNanos()) + " ("
                                + Printable.of(tally.slowestProcesses().get(0).shownSource()) + ")");
    }

    SummaryLines repeats(Repeats repeats) {
        String count = Words.count(repeats.count(), "repeated case");
        line("Repeats:", repeats.estimated() ? "about " + count + " (an estimate)" : count);
        repeats.first().forEach(repeat -> item(Printable.of(repeat)));
        return this;
    }

    SummaryLines avoided(@Nullable Long cases) {
        return line("Avoided:", cases == null ? "" : Words.count(cases, "case"));
    }

    SummaryLines repeatsIfAny(Repeats repeats) {
        return repeats.count() > 0 ? repeats(repeats) : this;
    }

    /** The options that would leave out the files in which no case could be read. */
    SummaryLines exclusions() {
        List<String> files = totals.notes().caseless();
        if (files.isEmpty()) {
            return this;
        }
        line(
                "No case:",
                "in " + Words.count(files.size(), "file") + "; if "
                        + (files.size() == 1
                                ? "it is no test, leave it"
                                : "they are no tests, leave "
                                        + (files.size() > FINDINGS_SHOWN ? "the first " + FINDINGS_SHOWN : "them"))
                        + " out with");
        return item(Printable.of(files.stream()
                .limit(FINDINGS_SHOWN)
                .map(file -> "--exclude " + Words.shellWord(Selection.exclusionOf(file)))
                .collect(Collectors.joining(" "))));
    }

    /** The first few, each on a line of its own. */
    SummaryLines examples(List<String> names) {
        names.stream().limit(FINDINGS_SHOWN).forEach(name -> item(Printable.of(name)));
        return this;
    }

    /** The tests of a table that keep what they had. */
    SummaryLines leftInTable(Warnings unfit) {
        list(
                "Left:",
                Stream.of(
                        tally.unanswered() > 0 ? "the stored answers of tests with an unanswered case" : "",
                        unfit.count() > 0
                                ? Words.count(unfit.count(), "answer")
                                        + " that a column of numbers can't hold; --output-column can name a new one"
                                : ""));
        return examples(unfit.first().stream().limit(3).toList());
    }

    SummaryLines whyKept(OverwriteGuard.@Nullable Objection objection) {
        return objection == null
                ? this
                : line("Unclear:", Printable.of(objection.why()) + ", so nothing is written")
                        .item(objection.advice());
    }

    SummaryLines findings() {
        List<Row> shown = tally.firstFindings().stream().limit(FINDINGS_SHOWN).toList();
        line(
                "Findings:",
                shown.isEmpty()
                        ? ""
                        : Words.number(tally.findings())
                                + (tally.findings() > shown.size() ? ", all in the run's rows; among them:" : ""));
        shown.forEach(row -> item(shortened((tally.solutions() > 1 && row.fault() == null && row.verdict() != Verdict.CE
                        ? Printable.of(row.text(Column.SOLUTION) + " on ")
                        : "")
                + Words.finding(row))));
        return this;
    }

    SummaryLines line(String label, String content) {
        if (!content.isEmpty()) {
            text.append(label)
                    .append(" ".repeat(11 - label.length()))
                    .append(content)
                    .append('\n');
        }
        return this;
    }

    /** A line with the parts that aren't empty. */
    SummaryLines list(String label, Stream<String> parts) {
        return line(label, joined(parts));
    }

    /** An indented line below the last. */
    SummaryLines item(String content) {
        text.append("  ").append(content).append('\n');
        return this;
    }

    String end() {
        return text + lastLine(totals.output());
    }

    private static String counted(long count, String what) {
        return count == 0 ? "" : Words.number(count) + " " + what;
    }

    private static String joined(Stream<String> parts) {
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
    }

    /** Keeps the end too, where a traceback names its exception. */
    private static String shortened(String line) {
        return line.length() <= LONGEST_LINE
                ? line
                : line.substring(0, LONGEST_LINE / 2) + " ... " + line.substring(line.length() - LONGEST_LINE / 2);
    }

    private static String spread(Durations nanos) {
        return "median " + Words.duration((double) nanos.percentile(0.5)) + ", p99 "
                + Words.duration((double) nanos.percentile(0.99)) + ", slowest " + Words.duration((double) nanos.max());
    }
}
