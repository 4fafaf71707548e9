package bitwalk.run.repeats;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.job.engine.Pipeline;
import bitwalk.job.engine.Reads;
import bitwalk.job.engine.Run;
import bitwalk.job.engine.RunRequest;
import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.RefusedSplit;
import bitwalk.source.Source;
import bitwalk.source.generated.Generator;
import bitwalk.storage.Location;
import bitwalk.testing.Cases;
import bitwalk.testing.InlineWorkers;
import bitwalk.text.Fault;
import bitwalk.work.States;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatsTest {
    private final InlineWorkers workers = new InlineWorkers(1);

    @TempDir
    Path folder;

    /** Three-vertex Hikes, of which there are few enough to repeat. */
    private final Generator generator = new Generator("hike", List.of("small"), 3, 1, 40_000, 7);

    @ParameterizedTest
    @ValueSource(ints = {1, 40})
    void countsAndNamesWhatAPlainMapFinds(int partitions) throws IOException {
        Map<Long, String> seen = new HashMap<>();
        List<String> expected = new ArrayList<>();
        Recipe recipe = Cases.recipe("hike", "small", 3, 1);
        for (int i = 0; i < generator.count(); i++) {
            String name = String.format(Locale.ROOT, "%09d.in case %d", i / 7 + 1, i % 7 + 1);
            String earlier = seen.putIfAbsent(recipe.make(i).fingerprint(), name);
            if (earlier != null) {
                expected.add(name + " repeats " + earlier);
            }
        }
        Repeats exact = new Repeats(expected.size(), false, expected.subList(0, 3));

        try (Run run = Run.begin(
                workers,
                new RunRequest(
                        folder.resolve("run").toString(),
                        false,
                        Takeover.NONE,
                        false,
                        RunFormat.TEXT,
                        PathNotation.NONE,
                        CaseLimit.DEFAULT,
                        partitions,
                        Instant.now()),
                "generate",
                Reads.NOTHING)) {
            States states = run.execute(
                    run.split(generator, Source.Unit.CASE),
                    run.pipeline(ReadOptions.DEFAULT, Pipeline.Judges.NONE, List.of(Repeats.SINK)));
            assertThat(Repeats.estimate(workers, states)).isEqualTo(exact);
            assertThat(Repeats.count(workers, states, 5000, true)).isEqualTo(exact);
            Repeats estimate = Repeats.count(workers, states, 5000, false);
            assertThat(estimate.estimated()).isTrue();
            assertThat(estimate.count())
                    .isCloseTo(expected.size(), org.assertj.core.data.Percentage.withPercentage(10));
        }
    }

    @Test
    void aTaskWithMoreCasesThanABlockHoldsCountsAcrossItsBlocks() throws IOException {
        TaskAttempt task = new TaskAttempt(workers.worker(), 0, Location.local(folder), Location.local(folder));
        Result any = new Result(Entry.unreadable(Fault.invalid(1, "")), null, null, 0, 0);
        try (task;
                PartWriter writer = Repeats.SINK.open(task)) {
            for (int i = 0; i < 700_000; i++) {
                writer.write(new Row().set(Column.FINGERPRINT, HexFormat.of().toHexDigits(Dice.mix(i % 600_000))), any);
            }
            writer.end(new RefusedSplit(new ContestFile.Name("a.in"), Fault.invalid(1, "")).open());
        }
        assertThat(Repeats.estimate(workers, task.states()).count()).isEqualTo(100_000);
    }
}
