package bitwalk.problem.puzzle.search.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Puzzles;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;

class PartitionsTest {
    private static final Graph BOARD = Partitions.FIVE_BY_FIVE;

    /** Group h cuts the empty cell's home off, so only two symmetries suit it. The others have up to eight images. */
    private static final Partitions SMALL =
            Partitions.ofShapesIn(List.of("aaabb ccdbe cddfe gggfh iiih", "aabbb accdd eecdf ggefh giih"));

    private static List<Heuristic> heuristicsOf(Partitions partitions) {
        PatternDatabase database = new PatternDatabase(BOARD, new PatternDatabase.Tier(3, true), partitions);
        database.build(Long.MAX_VALUE);
        return database.heuristics();
    }

    private static int[] scrambled(Dice dice, int moves) {
        int[] pieces = IntStream.range(0, 25).map(vertex -> (vertex + 1) % 25).toArray();
        for (int done = 0, empty = 24; done < moves; done++) {
            int from = dice.pick(Puzzles.members(BOARD.neighbours(empty)));
            ArrayUtils.swap(pieces, from, empty);
            empty = from;
        }
        return pieces;
    }

    private static SearchTree tree(int[] pieces, List<Heuristic> heuristics) {
        int[][] neighbours = IntStream.range(0, 25)
                .mapToObj(vertex -> IntStream.range(0, 25)
                        .filter(other -> BOARD.joins(vertex, other))
                        .toArray())
                .toArray(int[][]::new);
        return new SearchTree(
                pieces,
                WalkAutomaton.neverBack(neighbours),
                heuristics,
                null,
                Cases.ample().memory());
    }

    private static int[] firstPath(SearchTree tree) {
        for (int length = tree.leastLength(); ; length += 2) {
            tree.begin(new int[0], length);
            if (tree.advance(1L << 40) == SearchTree.Ending.FOUND) {
                return tree.empties();
            }
        }
    }

    @Test
    void eachPartitionOfTheCatalogueHasEveryPieceOnce() {
        Partitions catalogue = Partitions.catalogue();
        assertThat(catalogue.homes()).hasSize(11);
        assertThat(catalogue.all())
                .hasSize(22)
                .allSatisfy(groups -> assertThat(
                                groups.stream().flatMap(group -> Puzzles.members(group.homes()).stream()))
                        .containsExactlyInAnyOrderElementsOf(Puzzles.members((1 << 24) - 1)));
    }

    @Test
    void aTurnedTableGivesWhatOneBuiltForItsImageDoes() {
        Dice dice = new Dice(1);
        List<Heuristic> turned = heuristicsOf(SMALL);
        assertThat(turned).hasSizeGreaterThan(20);
        for (int round = 0; round < 12; round++) {
            int index = dice.below(turned.size());
            List<Integer> homes =
                    SMALL.all().get(index).stream().map(Partitions.Group::homes).toList();
            List<Heuristic> own = heuristicsOf(new Partitions(
                    homes,
                    List.of(IntStream.range(0, homes.size())
                            .mapToObj(table -> new Partitions.Group(
                                    table,
                                    homes.get(table),
                                    IntStream.range(0, 25).toArray()))
                            .toList())));
            int[] pieces = scrambled(dice, 60);
            SearchTree expected = tree(pieces, own);
            SearchTree actual = tree(pieces, List.of(turned.get(index)));
            assertThat(firstPath(actual)).isEqualTo(firstPath(expected));
            assertThat(actual.searched()).isEqualTo(expected.searched());
        }
    }

    @Test
    void theChosenPartitionsFindThePathOfTheManhattanDistanceInFewerMovesThanAFixedPair() {
        Dice dice = new Dice(2);
        List<Heuristic> all = heuristicsOf(SMALL).subList(0, 20);
        Heuristic manhattan = new PieceDistances(25, (u, v) -> BOARD.distancesFrom(u)[v]);
        long saved = 0;
        for (int round = 0; round < 8; round++) {
            int[] pieces = scrambled(dice, 20 * round + 1);
            SearchTree chosen = tree(
                    pieces,
                    PartitionChoice.among(
                            all,
                            1,
                            pieces,
                            some -> tree(pieces, some),
                            Cases.ample().deadline()));
            SearchTree fixed = tree(
                    pieces,
                    PartitionChoice.among(
                            all,
                            0,
                            pieces,
                            some -> tree(pieces, some),
                            Cases.ample().deadline()));
            assertThat(firstPath(chosen))
                    .isEqualTo(firstPath(fixed))
                    .isEqualTo(firstPath(tree(pieces, List.of(manhattan))));
            saved += fixed.searched() - chosen.searched();
        }
        assertThat(saved).isPositive();
    }
}
