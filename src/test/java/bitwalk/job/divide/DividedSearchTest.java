package bitwalk.job.divide;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.problem.SearchResult;
import bitwalk.run.commit.Journal;
import bitwalk.search.CaseLimit;
import bitwalk.solve.LongCase;
import bitwalk.storage.Location;
import bitwalk.testing.Cases;
import bitwalk.testing.InlineCluster;
import bitwalk.work.Cluster;
import bitwalk.work.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DividedSearchTest {
    @TempDir
    Path folder;

    private static final class Cores extends InlineCluster {
        final List<String> activities = new ArrayList<>();
        private final int cores;
        int mostTasks;

        Cores(int cores) {
            super(1);
            this.cores = cores;
        }

        @Override
        public int cores() {
            return cores;
        }

        @Override
        public <T, R> List<R> run(Activity activity, List<T> items, Work<T, R> work) throws IOException {
            activities.add(activity.name());
            mostTasks = Math.max(mostTasks, items.size());
            return super.run(activity, items, work);
        }
    }

    private Map<LongCase, LongCase.Outcome> settle(
            Cluster cluster, String journal, CaseLimit limit, List<LongCase> cases) throws IOException {
        Map<LongCase, LongCase.Outcome> outcomes = new HashMap<>();
        cases.forEach(posed -> outcomes.put(posed, new LongCase.Outcome(null, null, 0, 0)));
        new DividedSearch(cluster, new Journal(Location.local(folder.resolve(journal)), false), null, limit)
                .settle(outcomes);
        return outcomes;
    }

    @ParameterizedTest
    @CsvSource({"board, 16, 36", "board, 20, 30", "board-empty-first, 36, 27", "puzzle, 14, 22"})
    void answerAndPathAreThoseOfOneThreadOnAnyNumberOfCores(String name, int vertices, int moves) throws IOException {
        Problem problem = Problems.named(name);
        Map<LongCase, List<Move>> paths = new HashMap<>();
        for (int seed = 0; seed < 3; seed++) {
            Case posed = problem.aim().orElseThrow().make(new Dice(seed), moves - seed, vertices, Cases.ample());
            LongCase sent = new LongCase(name, problem.format().write(List.of(posed)));
            try (BoundedSearch search = sent.open(Cases.ample())) {
                paths.put(sent, search.solve(true).path());
            }
            assertThat(paths.get(sent)).hasSize(moves - seed);
        }
        for (int cores : List.of(1, 2, 7)) {
            assertThat(settle(new Cores(cores), "on-" + cores, CaseLimit.DEFAULT, List.copyOf(paths.keySet())))
                    .hasSize(3)
                    .allSatisfy((posed, outcome) -> {
                        assertThat(outcome.solution().path()).isEqualTo(paths.get(posed));
                        assertThat(outcome.solution().moves())
                                .isEqualTo(paths.get(posed).size());
                    });
        }
    }

    @Test
    void aPathThatIsFoundAsTheLimitComesIsKept() throws IOException {
        DividedCase divided =
                new DividedCase(new LongCase("board", Cases.NEAR_BOARD), new LongCase.Outcome(null, null, 1, 0));
        List<Slice> slices = divided.slices(2, 1000, null);
        divided.takeSlice(slices.get(1), new Slice.Searched(5, List.of(new Move(15, 15)), 1, 9, 2000, null));
        divided.endRound(1, 1000);
        assertThat(divided.outcome().isSettled()).isFalse();

        Slice lower = divided.slices(2, 1000, null).get(0);
        assertThat(lower.leftNanos()).isPositive();
        divided.takeSlice(lower, new Slice.Searched(Slice.DONE, null, 1, 9, 2000, null));
        divided.endRound(1, 1000);
        assertThat(divided.outcome().solution().moves()).isEqualTo(1);
    }

    @Test
    void anAnswerThatATaskHasFoundSinceOutranksTheJournal() throws IOException {
        LongCase endless = new LongCase("board", Cases.ENDLESS_BOARD);
        settle(new Cores(1), "journal", new CaseLimit(10L), List.of(endless));
        LongCase.Outcome found = new LongCase.Outcome(SearchResult.impossible(0), null, 0, 0);
        Map<LongCase, LongCase.Outcome> outcomes = new HashMap<>(Map.of(endless, found));
        new DividedSearch(
                        new Cores(1),
                        new Journal(Location.local(folder.resolve("journal")), false),
                        null,
                        CaseLimit.DEFAULT)
                .settle(outcomes);
        assertThat(outcomes).containsEntry(endless, found);
    }

    @Test
    void aCaseEndsAtItsLimitWithTheBoundThatAllCoresProved() throws IOException {
        Cores cluster = new Cores(100);
        LongCase endless = new LongCase("board", Cases.ENDLESS_BOARD);
        LongCase.Outcome outcome = settle(cluster, "journal", new CaseLimit(1500L), List.of(endless))
                .get(endless);
        assertThat(outcome.fault())
                .startsWith("the search needs more than 1.5 s; a solution has at least " + outcome.proved() + " moves");
        assertThat(cluster.mostTasks).isEqualTo(100);
        assertThat(cluster.activities).contains("searching 1 hard case of at least " + outcome.proved() + " moves");
    }
}
