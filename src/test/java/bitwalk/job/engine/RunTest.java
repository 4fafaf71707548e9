package bitwalk.job.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.job.SolveJob;
import bitwalk.run.commit.Takeover;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RunFormat;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.generated.Generator;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineWorkers;
import bitwalk.text.Fault;
import bitwalk.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver's steps and the tasks' pipeline, with no Spark. */
class RunTest {
    @TempDir
    Path folder;

    private Run begin(Workers workers) throws IOException {
        return Run.begin(
                workers,
                new RunRequest(
                        folder.resolve("run").toString(),
                        true,
                        Takeover.NONE,
                        false,
                        RunFormat.TEXT,
                        PathNotation.NONE,
                        CaseLimit.DEFAULT,
                        5,
                        Instant.now()),
                "solve",
                Reads.NOTHING);
    }

    private Totals solve(Run run, Workers workers) throws IOException {
        Inputs inputs = InputFinder.find(
                workers.storage(), Selection.of(List.of(folder.resolve("set").toString()), null), AnswerUse.IGNORED);
        Catalog catalog = run.split(new FileSource(inputs.files(), List.of(), ReadOptions.DEFAULT), Source.Unit.CASE);
        return run.collect(run.execute(
                catalog, run.pipeline(ReadOptions.DEFAULT, Pipeline.Judges.NONE, run.answerSinks(catalog))));
    }

    @Test
    void onlyOneAttemptOfEachTaskIsCommitted() throws IOException {
        Folder.write(folder, "set/long.in", Cases.PUZZLE.repeat(100));
        Folder.write(folder, "set/broken.in", Cases.PUZZLE.repeat(50) + "x");
        Folder.write(folder, "set/titled.in", "Sample 1\n" + Cases.HIKE);
        InlineWorkers workers = new InlineWorkers(3);
        try (Run run = begin(workers)) {
            Totals totals = solve(run, workers);
            assertThat(totals.tally().cases()).isEqualTo(153);
            assertThat(totals.files().all()).isEqualTo(3);
            run.publish(new SolveJob.Solved(totals, new Repeats(0, false, List.of())), solved -> "");
        }

        assertThat(Folder.names(folder)).containsExactly("run", "set");
        assertThat(Folder.table(folder.resolve("run"), Column.SOURCE, Column.CASE_INDEX))
                .hasSize(153)
                .doesNotHaveDuplicates();
        assertThat(Folder.contents(folder.resolve("run/answers")))
                .isEqualTo(Map.of("long.ans", "2\n".repeat(100), "titled.ans", Cases.HIKE_ANSWERS));
        assertThat(workers.warnings).singleElement().asString().startsWith("titled.in:1: skipped");
    }

    @Test
    void aRunThatIsNotPublishedLeavesOnlyItsFinishedTasks() throws IOException {
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        InlineWorkers workers = new InlineWorkers(1);
        try (Run run = begin(workers)) {
            assertThat(solve(run, workers).tally().cases()).isEqualTo(1);
        }
        assertThat(Folder.names(folder)).containsExactly(".run.bitwalk-work", "set");
        assertThat(workers.warnings).singleElement().asString().contains("--resume");

        begin(workers).close();
        assertThat(Folder.names(folder)).containsExactly("set");
    }

    @Test
    void aFaultKeepsItsLineAndCauseThroughTheRunsFiles() throws IOException {
        Folder.write(folder, "set/a:1: b.in", Cases.PUZZLE.replace("2 9\n", "0 9\n"));
        InlineWorkers workers = new InlineWorkers(1);
        try (Run run = begin(workers)) {
            run.publish(new SolveJob.Solved(solve(run, workers), new Repeats(0, false, List.of())), solved -> "");
        }
        assertThat(Folder.rows(folder.resolve("run")).get(0).fault())
                .isEqualTo(Fault.invalid(3, "vertex 0 is out of range; vertices count from 1 to 9"));
    }

    @Test
    void aSinkThatCannotOpenLeavesNoOtherOpen() throws IOException {
        List<String> closed = new ArrayList<>();
        PartWriter.Opener first = task -> new PartWriter() {
            @Override
            public void write(Row row, Result result) {}

            @Override
            public void close() {
                closed.add("first");
            }
        };
        try (Run run = begin(new InlineWorkers(1))) {
            Catalog catalog = run.split(new Generator("puzzle", List.of(), null, 1, 1, 1), Source.Unit.CASE);
            Pipeline pipeline = run.pipeline(ReadOptions.DEFAULT, Pipeline.Judges.NONE, List.of(first), task -> {
                throw new IOException("the disk is full");
            });
            assertThatThrownBy(() -> run.execute(catalog, pipeline)).hasMessage("the disk is full");
        }
        assertThat(closed).containsExactly("first");
    }
}
