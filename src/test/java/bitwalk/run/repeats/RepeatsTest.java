package bitwalk.run.repeats;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.Entry;
import bitwalk.job.RepeatsSink;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Sink;
import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.problem.Sizes;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.source.RefusedSplit;
import bitwalk.source.generated.Filing;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.Profiles;
import bitwalk.storage.Location;
import bitwalk.testing.Cases;
import bitwalk.testing.InlineCluster;
import bitwalk.testing.Requests;
import bitwalk.text.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private final InlineCluster cluster = new InlineCluster(1);

    @TempDir
    Path folder;

    /** Three-vertex Hikes, of which there are few enough to repeat. */
    private final Generator generator =
            new Generator(new Profiles("hike", List.of("small"), Sizes.of(3), 1), 40_000, Filing.of(7), false);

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

        List<Repeats> found = new ArrayList<>();
        Sink<Fingerprints> checking = new Sink<>() {
            @Override
            public Fingerprints empty() {
                return new Fingerprints();
            }

            @Override
            public List<Writer<Fingerprints>> writers(Draft draft) {
                return new RepeatsSink(true).writers(draft);
            }

            @Override
            public void finish(Fingerprints all, Draft draft, bitwalk.job.engine.Outcome outcome) throws IOException {
                found.addAll(List.of(
                        Repeats.estimate(cluster, all),
                        Repeats.count(cluster, all, 5000, true),
                        Repeats.count(cluster, all, 5000, false)));
            }
        };
        new Job("generate", generator::split, List.of(checking))
                .run(cluster, Requests.textRun(folder.resolve("run"), partitions));
        assertThat(found).startsWith(exact, exact);
        assertThat(found.get(2).estimated()).isTrue();
        assertThat(found.get(2).count())
                .isCloseTo(expected.size(), org.assertj.core.data.Percentage.withPercentage(10));
    }

    @Test
    void aTaskWithMoreCasesThanABlockHoldsCountsAcrossItsBlocks() throws IOException {
        TaskAttempt task = new TaskAttempt(cluster.worker(), 0, Location.local(folder), Location.local(folder));
        Result any = new Result(Entry.unreadable(Fault.invalid(1, "")), null, null, 0, 0);
        Fingerprints all = new Fingerprints();
        try (task;
                PartWriter writer = new Fingerprints.Writer(task, all, Fingerprints.BUCKETS)) {
            for (int i = 0; i < 700_000; i++) {
                writer.write(new Row().set(Column.FINGERPRINT, HexFormat.of().toHexDigits(Dice.mix(i % 600_000))), any);
            }
            writer.end(new RefusedSplit(new ContestFile.Name("a.in"), Fault.invalid(1, "")).open());
        }
        assertThat(Repeats.estimate(cluster, all).count()).isEqualTo(100_000);
    }

    @Test
    void aRunThatIsKnownToBeLargeKeepsAShareOfItsFingerprints() throws IOException {
        TaskAttempt task = new TaskAttempt(cluster.worker(), 0, Location.local(folder), Location.local(folder));
        Result any = new Result(Entry.unreadable(Fault.invalid(1, "")), null, null, 0, 0);
        Fingerprints all = new Fingerprints();
        try (task;
                PartWriter writer = new Fingerprints.Writer(task, all, Repeats.bucketsAtOnce(20_000_000))) {
            for (int i = 0; i < 700_000; i++) {
                writer.write(new Row().set(Column.FINGERPRINT, Dice.mix(i % 600_000)), any);
            }
            writer.end(new RefusedSplit(new ContestFile.Name("a.in"), Fault.invalid(1, "")).open());
        }
        Repeats found = Repeats.estimate(cluster, all);
        assertThat(found.estimated()).isTrue();
        assertThat(found.count()).isBetween(95_000L, 105_000L);
        assertThat(Files.size(folder.resolve("fingerprints"))).isLessThan(2 << 20);
    }
}
