package bitwalk.job.engine;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.job.Tests;
import bitwalk.job.stress.Rounds;
import bitwalk.job.stress.Rules;
import bitwalk.job.stress.Solution;
import bitwalk.job.stress.SolutionSet;
import bitwalk.job.stress.Stress;
import bitwalk.process.Environment;
import bitwalk.run.commit.PartFiles;
import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.summary.Tally;
import bitwalk.search.CaseLimit;
import bitwalk.solve.PathNotation;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.find.Inputs;
import bitwalk.source.generated.Generator;
import bitwalk.spark.Shipment;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.InlineWorkers;
import bitwalk.work.Feedback;
import bitwalk.work.Work;
import bitwalk.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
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
    private record TwoCores(boolean isLocal, InlineWorkers inline, List<Integer> rounds) implements Workers {
        TwoCores(boolean isLocal, int attemptsPerTask) {
            this(isLocal, new InlineWorkers(attemptsPerTask), new ArrayList<>());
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
        return new Generator("hike", List.of("closed"), null, 1, count, 1);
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
        assertThat(machine.rounds).containsExactly(2, 2, 2, 2);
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
        Rounds rounds = stress(cluster, 5000, "echo 7");
        assertThat(cluster.rounds).containsExactly(64);
        assertThat(rounds.states().get(PartFiles.class, PartFiles::new).folders())
                .hasSize(5);
        assertThat(judged(rounds)).isEqualTo(5);
        assertThat(rounds.untried()).isEqualTo(4995);
    }

    @Test
    void theFailuresOfLostAttemptsDoNotEndTheTest() throws IOException {
        Rounds rounds = stress(new TwoCores(false, 2), 5000, "echo 7");
        assertThat(judged(rounds)).isBetween(5L, 6L).isEqualTo(5000 - rounds.untried());
    }

    private static long judged(Rounds rounds) {
        return rounds.states().get(Tally.class, Tally::new).cases();
    }

    /** Stops after five failures. */
    private Rounds stress(Workers workers, long count, String command) throws IOException {
        RunRequest request = new RunRequest(
                folder.resolve("run").toString(),
                false,
                Takeover.NONE,
                false,
                RunFormat.TEXT,
                PathNotation.NONE,
                CaseLimit.DEFAULT,
                null,
                Instant.now());
        Tests tests = new Tests.Generated(closedHikes(count), List.of());
        try (Run run = Run.begin(workers, request, "stress", Reads.NOTHING)) {
            Catalog catalog = run.split(closedHikes(count), Source.Unit.FILE);
            Rules rules = new Rules(60_000L, null, null, null, false, false, Environment.SMALL, Rules.Sandboxing.OFF);
            Pipeline pipeline =
                    run.pipeline(tests.reading(Inputs.NONE), Pipeline.Judges.NONE, RunFormat.TEXT.forGeneratedFiles());
            SolutionSet solutions = new SolutionSet(
                    List.of(new Solution.Command(command, command, rules, new Shipment(Map.of()))),
                    List.of(),
                    new Stress(List.of(command), List.of(), null, List.of(), rules, 5, true),
                    "none",
                    "");
            return Rounds.run(workers, run, pipeline, solutions, run.planner().pack(catalog.splits(), 0), false);
        }
    }
}
