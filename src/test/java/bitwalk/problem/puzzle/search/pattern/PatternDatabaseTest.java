package bitwalk.problem.puzzle.search.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.RandomGraphs;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.search.Budget;
import bitwalk.search.TableCache;
import bitwalk.search.TableFolder;
import bitwalk.testing.Cases;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternDatabaseTest {
    private static List<Heuristic> heuristics(Graph graph, int groupSize) {
        PatternDatabase database = new PatternDatabase(graph, tier(groupSize));
        database.build(Long.MAX_VALUE);
        return database.heuristics();
    }

    private static List<PuzzleCase> starts(Dice dice, Graph graph, int count) {
        return Stream.generate(() -> PuzzleProfiles.solvableStart(dice, graph))
                .limit(count)
                .toList();
    }

    private static int boundOf(Heuristic heuristic, PuzzleCase puzzle) {
        return heuristic.setRoot(
                IntStream.range(0, puzzle.vertices())
                        .map(piece -> Position.vertexOf(puzzle.start(), piece))
                        .toArray(),
                new long[heuristic.width()]);
    }

    private static List<Integer> boundsOf(List<Heuristic> heuristics, List<PuzzleCase> starts) {
        return heuristics.stream()
                .flatMap(bound -> starts.stream().map(puzzle -> boundOf(bound, puzzle)))
                .toList();
    }

    /** Only the group's pieces stand on the graph, and their moves alone count. Its keys come from {@link #only}. */
    private static Map<List<Integer>, Integer> plainTable(Graph graph, int homes) {
        List<Integer> goal = only(homes, Position.goal(graph.size()));
        Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(goal, 0));
        ArrayDeque<List<Integer>> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            List<Integer> placement = queue.remove();
            for (int from : Puzzles.members(graph.neighbours(placement.get(0)))) {
                List<Integer> next = new ArrayList<>(placement);
                int piece = placement.indexOf(from);
                next.set(0, from);
                if (piece > 0) {
                    next.set(piece, placement.get(0));
                }
                int distance = distances.get(placement) + (piece > 0 ? 1 : 0);
                if (distance < distances.getOrDefault(next, Integer.MAX_VALUE)) {
                    distances.put(next, distance);
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** The empty vertex, and then the vertices of a group's pieces. */
    private static List<Integer> only(int homes, long position) {
        return Stream.concat(Stream.of(-1), Puzzles.members(homes).stream())
                .map(home -> Position.vertexOf(position, home + 1))
                .toList();
    }

    @Property(seed = "1", tries = 30)
    void aBoundIsTheSumOfPlainSearchesForEachGroup(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(2, 16);
        int groupSize = dice.between(1, Math.min(n / 2, n > 10 ? 3 : 4));
        Graph graph = Puzzles.connectedGraph(dice, n);
        Statistics.collect(graph.sideOf(0, graph.vertexSet()) == 0 ? "two bits" : "one bit");
        Statistics.coverage(outcomes -> Stream.of("one bit", "two bits")
                .forEach(bits -> outcomes.check(bits).count(count -> count >= 5)));
        int[] groups = PieceGroups.of(graph, groupSize);
        assertThat(Arrays.stream(groups).boxed().flatMap(homes -> Puzzles.members(homes).stream()))
                .containsExactlyInAnyOrderElementsOf(Puzzles.members(graph.vertexSet() >>> 1));
        List<PuzzleCase> starts = starts(dice, graph, 50);
        int[] sums = new int[starts.size()];
        for (int homes : groups) {
            Map<List<Integer>, Integer> table = plainTable(graph, homes);
            Arrays.setAll(
                    sums, i -> sums[i] + table.get(only(homes, starts.get(i).start())));
        }
        assertThat(boundsOf(heuristics(graph, groupSize).subList(0, 1), starts))
                .isEqualTo(Arrays.stream(sums).boxed().toList());
    }

    @Property(seed = "2", tries = 60)
    void noBoundIsAboveTheDistanceInTheWholeTable(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Graph graph = Puzzles.connectedGraph(dice, dice.between(4, 10));
        Statistics.collect(assertBoundsHold(dice, graph) ? "mirrored" : "single");
        Statistics.coverage(outcomes -> outcomes.check("mirrored").count(count -> count >= 10));
    }

    @ParameterizedTest
    @CsvSource({"11, 2", "11, 8", "12, 4"})
    void norIsItOnTheLargestWholeTables(int n, int chords) {
        Dice dice = new Dice(n + chords);
        assertBoundsHold(dice, RandomGraphs.ring(dice, n, chords));
    }

    /** At every size of group. Returns whether a mirror image gave a second bound. */
    @CanIgnoreReturnValue
    private static boolean assertBoundsHold(Dice dice, Graph graph) {
        List<PuzzleCase> starts = starts(dice, graph, 300);
        List<Integer> distances = Puzzles.probe(graph, starts).moves();
        boolean mirrored = false;
        for (int groupSize = 1; groupSize <= graph.size() / 2; groupSize++) {
            List<Heuristic> heuristics = heuristics(graph, groupSize);
            mirrored |= heuristics.size() > 1;
            for (Heuristic bound : heuristics) {
                for (int i = 0; i < starts.size(); i++) {
                    assertThat(boundOf(bound, starts.get(i)))
                            .isBetween(Integer.signum(distances.get(i)), distances.get(i));
                }
            }
        }
        return mirrored;
    }

    @Test
    void aPlacementThatNoMoveReachesHasNoDistance() {
        Graph square = RandomGraphs.grid(4);
        for (Graph graph : List.of(square, RandomGraphs.ring(new Dice(1), 5, 0))) {
            int[] swapped = IntStream.range(0, graph.size())
                    .map(piece -> piece == 0 ? graph.size() - 1 : piece < 3 ? 2 - piece : piece - 1)
                    .toArray();
            Heuristic whole = heuristics(graph, graph.size() - 1).get(0);
            assertThatThrownBy(() -> whole.setRoot(swapped, new long[whole.width()]))
                    .hasMessage("a solvable position has no distance");
        }
    }

    /** Groups of 7 and 8 are used only on 14 vertices and more, where no whole table fits. One group of all pieces is exact. */
    @ParameterizedTest
    @ValueSource(ints = {7, 8})
    void theLargestGroupsGiveExactDistancesWhereTheyHoldEveryPiece(int groupSize) {
        Dice dice = new Dice(groupSize);
        Graph graph = RandomGraphs.ring(dice, groupSize + 1, 3);
        List<PuzzleCase> starts = starts(dice, graph, 300);
        assertThat(boundsOf(heuristics(graph, groupSize), starts))
                .isEqualTo(Puzzles.probe(graph, starts).moves());
    }

    @Test
    void aSweepThatPausesAgainAndAgainGoesOnWhereItWas() {
        Graph graph = RandomGraphs.grid(16);
        PatternDatabase database = new PatternDatabase(graph, tier(5));
        int pauses = 0;
        while (!database.build(10_000)) {
            pauses++;
        }
        List<PuzzleCase> starts = starts(new Dice(3), graph, 200);
        assertThat(pauses).isGreaterThan(10);
        assertThat(boundsOf(database.heuristics(), starts)).isEqualTo(boundsOf(heuristics(graph, 5), starts));
    }

    @Test
    void threadsBuildOneDatabaseTogether() throws Exception {
        Graph graph = RandomGraphs.grid(16);
        List<PuzzleCase> starts = starts(new Dice(4), graph, 200);
        PatternDatabase alone = new PatternDatabase(graph, tier(5));
        alone.build(Long.MAX_VALUE);
        PatternDatabase shared = new PatternDatabase(graph, tier(5));
        CyclicBarrier together = new CyclicBarrier(4);
        List<FutureTask<List<Integer>>> threads = Stream.generate(() -> new FutureTask<>(() -> {
                    together.await();
                    while (!shared.build(10_000)) {
                        Thread.onSpinWait();
                    }
                    return boundsOf(shared.heuristics(), starts);
                }))
                .limit(together.getParties())
                .toList();
        threads.forEach(thread -> new Thread(thread).start());
        for (FutureTask<List<Integer>> thread : threads) {
            assertThat(thread.get()).isEqualTo(boundsOf(alone.heuristics(), starts));
        }
        assertThat(shared.steps()).isEqualTo(alone.steps());
    }

    @Property(seed = "7", tries = 8)
    void aPathIsTheSameWhateverTablesThereAre(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Graph graph = dice.below(2) == 0 ? RandomGraphs.grid(12) : RandomGraphs.ring(dice, 12, dice.between(5, 12));
        PuzzleCase puzzle = Puzzles.farStart(dice, graph);
        TableCache full = new TableCache(1L << 30);
        bestOf(graph, full);
        try (IdaStar cold = IdaStar.of(puzzle, puzzle::movesAlong, new TableCache(1L << 30), Cases.ample());
                IdaStar warm = IdaStar.of(puzzle, puzzle::movesAlong, full, Cases.ample())) {
            assertThat(warm.solve(true).path()).isEqualTo(cold.solve(true).path());
            assertThat(warm.searched()).isLessThan(cold.searched());
        }
    }

    /** After so much work that every tier is due. */
    private static List<Heuristic> bestOf(Graph graph, TableCache cache) {
        try (PatternDatabaseSelector selector = new PatternDatabaseSelector(graph, cache, new Budget(0).deadline())) {
            selector.searched(1L << 40);
            return selector.heuristics();
        }
    }

    @Test
    void aCaseGetsTheBestTierThatTheCacheHasRoomForWhateverItsOwnBudget() {
        Graph graph = RandomGraphs.grid(16);
        List<PuzzleCase> starts = starts(new Dice(5), graph, 50);
        for (int groupSize : new int[] {4, 5}) {
            TableCache cache = new TableCache(2 * new PatternDatabase(graph, tier(groupSize)).bytesToBuild());
            assertThat(boundsOf(bestOf(graph, cache), starts))
                    .isEqualTo(boundsOf(heuristics(graph, groupSize), starts));
        }
    }

    @Test
    void aSearchThatLeavesLargeTablesToOthersBuildsNoneLaterEither() {
        Graph graph = RandomGraphs.grid(16);
        List<PuzzleCase> starts = starts(new Dice(8), graph, 50);
        try (PatternDatabaseSelector selector = new PatternDatabaseSelector(
                graph, new TableCache(1L << 30), Cases.ample().deadline())) {
            assertThat(selector.buildFor(1L << 40, false)).isEmpty();
            assertThat(selector.searched(1L << 40)).isFalse();
            assertThat(boundsOf(selector.heuristics(), starts)).isEqualTo(boundsOf(heuristics(graph, 5), starts));
        }
    }

    @Test
    void anEasyCaseDoesNotWaitForLargeTablesThatAreDue() {
        Graph graph = RandomGraphs.grid(16);
        TableCache cache = new TableCache(1L << 30);
        PatternTiers tiers = cache.pin(new PatternTiers.Key(graph), () -> new PatternTiers(graph, cache));
        for (int tier = 1; tier <= 3; tier++) {
            PatternDatabase due = tiers.dueAfter(1L << 40);
            due.build(Long.MAX_VALUE);
            tiers.built(due);
        }
        PatternDatabase due = tiers.dueAfter(0);
        try (IdaStar search =
                IdaStar.of(Puzzles.scrambled(new Dice(9), graph, 400), empties -> List.of(), cache, Cases.ample())) {
            assertThat(search.solve(false).moves()).isGreaterThan(30);
        }
        assertThat(due.steps()).isPositive();
        assertThat(due.build(0)).isFalse();
    }

    @Test
    void aLaterRunMapsTheLargeTablesAndBuildsDamagedOnesAgain(@TempDir Path path) throws IOException {
        Graph graph = RandomGraphs.grid(16);
        List<PuzzleCase> starts = starts(new Dice(6), graph, 50);
        TableFolder folder = new TableFolder(path, 1L << 30);
        long room = new PatternDatabase(graph, tier(7)).bytes();
        List<Integer> bounds = boundsOf(heuristics(graph, 6), starts);
        assertThat(boundsOf(bestOf(graph, new TableCache(room).keepingIn(folder)), starts))
                .isEqualTo(bounds);

        // This cache has no room to build them.
        long little = new PatternDatabase(graph, tier(6)).bytes();
        assertThat(boundsOf(bestOf(graph, new TableCache(little).keepingIn(folder)), starts))
                .isEqualTo(bounds);

        Path file = path.toFile().listFiles()[0].toPath();
        Files.write(file, new byte[1 << 16], StandardOpenOption.WRITE);
        assertThat(PatternDatabase.load(folder, graph, tier(6))).isNull();
        assertThat(boundsOf(bestOf(graph, new TableCache(room).keepingIn(folder)), starts))
                .isEqualTo(bounds);
        assertThat(PatternDatabase.load(folder, graph, tier(6))).isNotNull();
    }

    @Test
    void aTableThatIsOverwrittenOrCutShortInUseChangesNoAnswer(@TempDir Path path) throws IOException {
        Graph graph = RandomGraphs.grid(16);
        List<PuzzleCase> starts = starts(new Dice(7), graph, 5);
        TableCache cache =
                new TableCache(new PatternDatabase(graph, tier(7)).bytes()).keepingIn(new TableFolder(path, 1L << 30));
        assertThat(bestOf(graph, cache)).isNotEmpty();
        List<Integer> answers = answersOf(starts, cache);
        assertThat(path.toFile().listFiles()).hasSize(1);
        Path file = path.toFile().listFiles()[0].toPath();

        Files.write(file, new byte[(int) Files.size(file)], StandardOpenOption.WRITE);
        assertThat(answersOf(starts, cache)).isEqualTo(answers);
        Files.write(file, new byte[0]);
        assertThat(answersOf(starts, cache)).isEqualTo(answers);
    }

    private static List<Integer> answersOf(List<PuzzleCase> starts, TableCache cache) {
        return starts.stream()
                .map(start -> {
                    try (IdaStar search = IdaStar.of(start, empties -> List.of(), cache, Cases.ample())) {
                        return search.solve(false).moves();
                    }
                })
                .toList();
    }

    private static PatternDatabase.Tier tier(int groupSize) {
        return new PatternDatabase.Tier(groupSize, false);
    }
}
