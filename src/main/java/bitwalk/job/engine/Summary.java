package bitwalk.job.engine;

import bitwalk.manifest.RunFiles;
import bitwalk.process.ShellWords;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Scores;
import bitwalk.run.summary.SummaryLines;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.source.Notes;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The few lines that end a run. The last one names the run folder. */
public final class Summary {
    private static final int LONGEST_LINE = 400;

    private Summary() {}

    static String of(Outcome outcome, Draft.Pace pace) {
        return "" + cases(outcome) + scores(outcome.tally()) + outcome.lines(Outcome.Place.AFTER_VERDICTS)
                + times(outcome, pace)
                + outcome.lines(Outcome.Place.AFTER_TIMES) + findings(outcome) + outcome.lines(Outcome.Place.LAST)
                + lastLine(outcome.output());
    }

    /** A finished run's summary. Its last line names the folder as it is now, wherever it was written. */
    public static String recall(Storage storage, RunFiles run) throws IOException {
        Location file = run.folder().child(RunFiles.SUMMARY);
        return (storage.exists(file) ? storage.readText(file).replaceFirst("(?m)^Output: .*\n\\z", "") : "")
                + lastLine(run.folder());
    }

    private static SummaryLines lastLine(Location run) {
        return new SummaryLines().line("Output:", run.shown());
    }

    private static SummaryLines cases(Outcome outcome) {
        Tally tally = outcome.tally();
        String statuses = Stream.of(Status.values())
                .map(status -> Words.some(tally.count(status), status.text()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new SummaryLines()
                .line(
                        "Cases:",
                        Words.number(tally.cases()) + " in " + Words.files(outcome.files())
                                + (statuses.isEmpty() ? "" : ": " + statuses))
                .list(
                        "Problems:",
                        tally.problems().entrySet().stream()
                                .filter(each -> tally.problems().size() > 1)
                                .map(each -> Words.some(each.getValue(), each.getKey())))
                .list(
                        "Verdicts:",
                        Stream.of(Verdict.values()).map(verdict -> Words.some(tally.count(verdict), verdict)));
    }

    /** Those of several solutions would be mixed. */
    private static SummaryLines scores(Tally tally) {
        Scores scores = tally.solutions() > 1 ? new Scores() : tally.scores();
        SummaryLines lines = new SummaryLines().line("Outcomes:", Words.counts(scores.byName()));
        scores.bands(SummaryLines.MOST_EXAMPLES)
                .forEach(band -> lines.item(band.name() + ": " + Words.counts(band.counts())));
        long otherWay = tally.scores().solvedOtherWay();
        return lines.line("Longer:", scores.detours())
                .line(
                        "Letters:",
                        otherWay == 0
                                ? ""
                                : Words.count(otherWay, "wrong answer")
                                        + " would be a solution with each letter turned round; --tile-letters reads them as the tile's way");
    }

    /** With what was passed over before them, and the longest solution after. */
    private static SummaryLines times(Outcome outcome, Draft.Pace pace) {
        Tally tally = outcome.tally();
        Notes notes = outcome.notes();
        SummaryLines lines = new SummaryLines()
                .line("Reused:", tally.reused() == 0 ? "" : Words.count(tally.reused(), "answer"))
                .line("Avoided:", notes.avoided() == null ? "" : Words.count(notes.avoided(), "case"))
                .line("Skipped:", notes.skippedInWords(reason -> true));
        if (!notes.namedFiles().isEmpty()) {
            lines.item(String.join(", ", notes.namedFiles()));
        }
        lines.line(
                "Warnings:",
                notes.warnings().count() == 0
                        ? ""
                        : Words.number(notes.warnings().count()) + ", on standard error");
        String rate = Words.casesPerSecond(
                tally.cases(), pace.elapsed().minus(pace.spent().waited()));
        lines.line(
                "Time:",
                Words.duration((double) pace.elapsed().toNanos())
                        + (pace.keptTasks() == 0
                                ? (rate == null ? "" : ", " + rate + " cases a second")
                                : " since it was resumed, with " + Words.number(pace.keptTasks()) + " of "
                                        + Words.count(pace.parts(), "task") + " kept"));
        tally.slowest().stream()
                .findFirst()
                .ifPresent(row ->
                        lines.line("Solving:", Words.spread(tally.solveNanos()) + " (" + Words.place(row) + ")"));
        tally.longest().stream()
                .findFirst()
                .ifPresent(row -> lines.line(
                        "Longest:", Words.count(row.valueOf(Column.MOVES), "move") + " (" + Words.place(row) + ")"));
        return lines;
    }

    /** With the options that would leave out the files in which no case could be read. */
    private static SummaryLines findings(Outcome outcome) {
        Tally tally = outcome.tally();
        List<Row> shown = tally.firstFindings();
        String among = tally.findings() > shown.size() ? ", all in the run's rows; among them:" : "";
        SummaryLines lines =
                new SummaryLines().line("Findings:", shown.isEmpty() ? "" : Words.number(tally.findings()) + among);
        for (Row row : shown) {
            boolean namesSolution = tally.solutions() > 1 && row.fault() == null && row.verdict() != Verdict.CE;
            // The end stays too, where a traceback names its exception.
            lines.item(StringUtils.abbreviateMiddle(
                    (namesSolution ? row.text(Column.SOLUTION) + " on " : "") + Words.finding(row),
                    " ... ",
                    LONGEST_LINE));
        }
        List<String> files = outcome.notes().caseless();
        if (files.isEmpty()) {
            return lines;
        }
        String which = files.size() > SummaryLines.MOST_EXAMPLES ? "the first " + SummaryLines.MOST_EXAMPLES : "them";
        String advice = files.size() == 1 ? "it is no test, leave it" : "they are no tests, leave " + which;
        return lines.line("No case:", "in " + Words.count(files.size(), "file") + "; if " + advice + " out with")
                .item(files.stream()
                        .limit(SummaryLines.MOST_EXAMPLES)
                        .map(file -> "--exclude " + ShellWords.quoted(Selection.exclusionOf(file)))
                        .collect(Collectors.joining(" ")));
    }
}
