package bitwalk.report;

import bitwalk.job.CheckJob;
import bitwalk.job.GenerateJob;
import bitwalk.job.SolveJob;
import bitwalk.job.regenerate.RegenerateJob;
import bitwalk.job.update.TableUpdateJob;
import bitwalk.job.update.UpdateJob;
import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.RunFormat;
import bitwalk.source.table.lake.LakeUpdater;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.text.Printable;
import java.io.IOException;
import java.util.stream.Stream;

/** The few lines that end a run, for each command. The last one names the run folder. */
public final class Summary {
    private Summary() {}

    public static String ofSolve(SolveJob.Solved solved) {
        return new SummaryLines(solved.totals())
                .cases()
                .repeatsIfAny(solved.repeats())
                .skipped()
                .times()
                .findings()
                .exclusions()
                .end();
    }

    public static String ofCheck(CheckJob.Checked checked) {
        return linesOf(checked).end();
    }

    public static String ofUpdate(UpdateJob.Outcome outcome) {
        return outcome instanceof TableUpdateJob.Updated table
                ? ofTable(table)
                : ofAnswerFiles((UpdateJob.Updated) outcome);
    }

    private static String ofTable(TableUpdateJob.Updated updated) {
        LakeUpdater.Commit commit = updated.commit();
        return linesOf(updated.checked())
                .line(
                        "Mended:",
                        commit.snapshot() == null
                                ? "nothing, so " + Printable.of(updated.table()) + " has no new commit"
                                : Words.count(commit.answers(), "answer")
                                        + " in " + Printable.of(updated.table()) + ", now at snapshot "
                                        + commit.snapshot())
                .line(
                        "Unmended:",
                        commit.missed() == 0
                                ? ""
                                : Words.count(commit.missed(), "row")
                                        + " that someone else changed meanwhile; run it again")
                .leftInTable(updated.unfit())
                .whyKept(updated.whyKept())
                .end();
    }

    private static String ofAnswerFiles(UpdateJob.Updated updated) {
        long replaced = updated.targets().stream()
                .limit(updated.done())
                .filter(target -> target.old() != null)
                .count();
        int unmended = updated.targets().size() - updated.done();
        long unpaired = updated.checked().unpaired();
        return linesOf(updated.checked())
                .line(
                        "Mended:",
                        Words.count(replaced, "answer file") + " replaced"
                                + (replaced > 0 ? " (the old ones are in " + RunFiles.REPLACED + "/)" : "") + ", "
                                + Words.number(updated.done() - replaced) + " created")
                .line(
                        "Unmended:",
                        unmended == 0
                                ? ""
                                : "up to " + Words.count(unmended, "answer file")
                                        + "; the update did not finish, so run it again")
                .list(
                        "Left:",
                        Stream.of(
                                updated.totals().tally().unanswered() > 0
                                        ? "the answer files of inputs with an unanswered case"
                                        : "",
                                unpaired > 0 ? Words.count(unpaired, "answer file") + " with no input" : "",
                                updated.spared().isEmpty()
                                        ? ""
                                        : Words.count(updated.spared().size(), "file")
                                                + " with a case or no text in place of answers; delete, rename, or pair with --pair:"))
                .examples(updated.spared())
                .whyKept(updated.whyKept())
                .end();
    }

    public static String ofRegenerate(RegenerateJob.Regenerated result) {
        if (result.whyKept() != null) {
            return linesOf(result.checked()).whyKept(result.whyKept()).end();
        }
        return linesOf(result.checked())
                .line(
                        "Written:",
                        Printable.of(result.table()) + ", with " + Words.count(result.changed(), "new answer"))
                .list(
                        "Described:",
                        result.others().described().stream().map(name -> "the answer column in " + Printable.of(name)))
                .list("Copied:", result.others().copied().stream().map(Printable::of))
                .list("No copy:", result.others().left().stream().map(Printable::of))
                .leftInTable(result.unfit())
                .end();
    }

    public static String ofGenerate(GenerateJob.Generated generated) {
        return new SummaryLines(generated.totals())
                .cases()
                .repeats(generated.repeats())
                .avoided(generated.avoided())
                .line(
                        "Files:",
                        generated.format() == RunFormat.PARQUET
                                ? "in the columns 'input' and 'output'; --format text writes .in and .ans files"
                                : "")
                .times()
                .findings()
                .end();
    }

    /** A finished run's summary. Its last line names the folder as it is now, wherever it was written. */
    public static String recall(Storage storage, RunFiles run) throws IOException {
        Location file = run.folder().child(RunFiles.SUMMARY);
        return (storage.exists(file) ? storage.readText(file).replaceFirst("(?m)^Output: .*\n\\z", "") : "")
                + SummaryLines.lastLine(run.folder());
    }

    private static SummaryLines linesOf(CheckJob.Checked checked) {
        return new SummaryLines(checked.totals())
                .cases()
                .verdicts()
                .repeatsIfAny(checked.repeats())
                .skipped()
                .times()
                .findings()
                .exclusions();
    }
}
