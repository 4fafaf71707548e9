package bitwalk.job.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.job.RunFilesSink;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.solve.Result;
import bitwalk.source.files.FileSource;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import bitwalk.testing.Requests;
import bitwalk.text.Fault;
import bitwalk.work.Cluster;
import bitwalk.work.Warnings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver's steps and the tasks' pipeline, with no Spark. */
class JobTest {
    @TempDir
    Path folder;

    /** A sink that has these writers, and fails when it should finish. */
    private record Failing(List<Writer<Warnings>> all) implements Sink<Warnings> {
        @Override
        public Warnings empty() {
            return new Warnings();
        }

        @Override
        public List<Writer<Warnings>> writers(Draft draft) {
            return all;
        }

        @Override
        public void finish(Warnings merged, Draft draft, Outcome outcome) throws IOException {
            throw new IOException("the table is gone");
        }
    }

    @com.google.errorprone.annotations.CanIgnoreReturnValue
    private Outcome solve(Cluster cluster, Sink<?>... sinks) throws IOException {
        Inputs inputs = InputFinder.find(
                cluster.storage(),
                Selection.of(List.of(folder.resolve("set").toString()), null),
                AnswerFileUse.IGNORED);
        return new Job("solve", new FileSource(inputs.files(), List.of(), ReadOptions.DEFAULT)::split, List.of(sinks))
                .run(cluster, Requests.textRun(folder.resolve("run"), 5));
    }

    @Test
    void onlyOneAttemptOfEachTaskIsCommitted() throws IOException {
        Folder.write(folder, "set/long.in", Cases.PUZZLE.repeat(100));
        Folder.write(folder, "set/broken.in", Cases.PUZZLE.repeat(50) + "x");
        Folder.write(folder, "set/titled.in", "Sample 1\n" + Cases.HIKE);
        InlineCluster cluster = new InlineCluster(3);
        Outcome outcome = solve(cluster, RunFilesSink.OF_INPUTS);
        assertThat(outcome.tally().cases()).isEqualTo(153);
        assertThat(outcome.files().all()).isEqualTo(3);

        assertThat(Folder.names(folder)).containsExactly("run", "set");
        assertThat(Folder.table(folder.resolve("run"), Column.SOURCE, Column.CASE_INDEX))
                .hasSize(153)
                .doesNotHaveDuplicates();
        assertThat(Folder.contents(folder.resolve("run/answers")))
                .isEqualTo(Map.of("long.ans", "2\n".repeat(100), "titled.ans", Cases.HIKE_ANSWERS));
        assertThat(cluster.warnings).singleElement().asString().startsWith("titled.in:1: skipped");
    }

    @Test
    void aRunThatIsNotPublishedLeavesOnlyItsFinishedTasks() throws IOException {
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        InlineCluster cluster = new InlineCluster(1);
        assertThatThrownBy(() -> solve(cluster, RunFilesSink.OF_INPUTS, new Failing(List.of())))
                .hasMessage("the table is gone");
        assertThat(Folder.names(folder)).containsExactly(".run.bitwalk-work", "set");
        assertThat(cluster.warnings).singleElement().asString().contains("--resume");

        solve(cluster, RunFilesSink.OF_INPUTS);
        assertThat(Folder.names(folder)).containsExactly("run", "set");
    }

    @Test
    void aFaultKeepsItsLineAndCauseThroughTheRunsFiles() throws IOException {
        Folder.write(folder, "set/a:1: b.in", Cases.PUZZLE.replace("2 9\n", "0 9\n"));
        InlineCluster cluster = new InlineCluster(1);
        solve(cluster, RunFilesSink.OF_INPUTS);
        assertThat(Folder.rows(folder.resolve("run")).get(0).fault())
                .isEqualTo(Fault.invalid(3, "vertex 0 is out of range; vertices count from 1 to 9"));
    }

    @Test
    void aSinkThatCannotOpenLeavesNoOtherOpen() throws IOException {
        List<String> closed = new ArrayList<>();
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        Sink.Writer<Warnings> first = (task, state) -> new PartWriter() {
            @Override
            public void write(Row row, Result result) {}

            @Override
            public void close() {
                closed.add("first");
            }
        };
        Sink<?> sink = new Failing(List.of(first, (task, state) -> {
            throw new IOException("the disk is full");
        }));
        assertThatThrownBy(() -> solve(new InlineCluster(1), sink)).hasMessage("the disk is full");
        assertThat(closed).containsExactly("first");
    }
}
