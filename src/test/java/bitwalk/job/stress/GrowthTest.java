package bitwalk.job.stress;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.ReadOptions;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.job.engine.Planner;
import bitwalk.judge.solution.Judging;
import bitwalk.problem.Sizes;
import bitwalk.process.Environment;
import bitwalk.search.CaseLimit;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.generated.Filing;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.Profiles;
import bitwalk.spark.Shipment;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import bitwalk.testing.Requests;
import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import bitwalk.work.Work;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How work is divided on a cluster that has two cores so far, and on a machine that will never have more. */
class GrowthTest {
    @TempDir
    Path folder;

    /** Notes the size of each round of a stress test. */
    private record TwoCores(boolean isLocal, InlineCluster inline, List<Integer> rounds) implements Cluster {
        TwoCores(boolean isLocal, int attemptsPerTask) {
            this(isLocal, new InlineCluster(attemptsPerTask), new ArrayList<>());
        }

        @Override
        public Storage storage() {
            return inline.storage();
        }

        @Override
        public Feedback feedback() {
            return inline;
        }

        @Override
        public String master() {
            return inline.master();
        }

        @Override
        public int cores() {
            return 2;
        }

        @Override
        public <T, R> List<R> run(Activity activity, List<T> items, Work<T, R> work) throws IOException {
            if (activity.name().equals("testing")) {
                rounds.add(items.size());
            }
            return inline.run(activity, items, work);
        }

        @Override
        public void awaitStragglers() {}
    }

    private static Generator closedHikes(long count) {
        return new Generator(new Profiles("hike", List.of("closed"), Sizes.ANY, 1), count, Filing.of(1), false);
    }

    @ParameterizedTest
    @CsvSource({
        "true, FILE, 10000, 16",
        "false, FILE, 100, 16",
        "false, FILE, 10000, 502",
        "false, FILE, 100000000, 1024",
        "true, CASE, 1000000, 16",
        "false, CASE, 10000, 16",
        "false, CASE, 1000000, 200"
    })
    void generatedCasesMakeMoreTasksOnlyOnAClusterAndOnlyIfTheyAreMany(
            boolean local, Source.Unit unit, long count, int tasks) throws IOException {
        Planner planner = new Planner(2, null);
        List<Split> splits = closedHikes(count)
                .split(new TwoCores(local, 1), Location.local(folder), new Source.Grain(planner.tasks(), unit))
                .splits();
        assertThat(planner.pack(splits, 0)).hasSize(tasks);
        assertThat(new Planner(2, 3).pack(splits, 0)).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"true, 100, 4", "false, 100, 100", "false, 10000, 250", "false, 1000000, 1000"})
    void itemsAreDealtToMoreHandsOnACluster(boolean local, int count, int hands) throws IOException {
        List<Integer> items = IntStream.range(0, count).boxed().toList();
        List<List<Integer>> dealt = new TwoCores(local, 1).deal(items, 1000);
        assertThat(dealt).hasSize(hands);
        assertThat(dealt.stream().flatMap(List::stream).toList().equals(items)).isTrue();
    }

    @Test
    void aLocalRoundHasATaskForEachCore() throws IOException {
        TwoCores machine = new TwoCores(true, 1);
        assertThat(judged(stress(machine, 8, "echo impossible"))).isEqualTo(8);
        assertThat(machine.rounds).containsOnly(2);
    }

    @Test
    void aClustersRoundKeepsTasksPending() throws IOException {
        TwoCores cluster = new TwoCores(false, 1);
        assertThat(judged(stress(cluster, 8, "echo impossible"))).isEqualTo(8);
        assertThat(cluster.rounds).containsExactly(8);
    }

    @Test
    void pendingTasksDoNotBeginOnceThereAreEnoughFailures() throws IOException {
        TwoCores cluster = new TwoCores(false, 1);
        JsonNode manifest = stress(cluster, 5000, "echo 7");
        assertThat(cluster.rounds).containsExactly(64);
        assertThat(manifest.get("parts").asInt()).isEqualTo(5);
        assertThat(judged(manifest)).isEqualTo(5);
    }

    @Test
    void theFailuresOfLostAttemptsDoNotEndTheTest() throws IOException {
        assertThat(judged(stress(new TwoCores(false, 2), 5000, "echo 7"))).isBetween(5L, 6L);
    }

    /** Every case is either that, or counted as untried. */
    private static long judged(JsonNode manifest) {
        long judged = manifest.at("/counts/cases").asLong();
        assertThat(judged + manifest.at("/counts/untried").asLong())
                .isEqualTo(manifest.at("/settings/count").asLong());
        return judged;
    }

    /** Stops after five failures. */
    private JsonNode stress(Cluster workers, long count, String command) throws IOException {
        Rules rules = new Rules(
                60_000L,
                null,
                null,
                null,
                null,
                false,
                null,
                List.of(),
                Environment.SMALL,
                Rules.Sandboxing.OFF,
                Judging.OPEN);
        SolutionSet solutions = new SolutionSet(
                List.of(new Solution.Command(command, command, new Shipment(Map.of()))),
                List.of(),
                List.of(),
                new Stress(List.of(command), List.of(), null, List.of(), rules, 5, false),
                "none",
                null,
                false,
                ReadOptions.DEFAULT,
                CaseLimit.DEFAULT);
        Generator generator = closedHikes(count);
        new Job(
                        "stress",
                        Map.of("count", count),
                        generator::split,
                        Judges.NONE,
                        List.of(
                                RunFilesSink.OF_GENERATED,
                                new ResultsSink(solutions, new Stress.Replay("bitwalk", List.of()))),
                        new Rounds(solutions))
                .run(workers, Requests.textRun(folder.resolve("run"), null));
        return Folder.manifest(folder.resolve("run"));
    }
}
