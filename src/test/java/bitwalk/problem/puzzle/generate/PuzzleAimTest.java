package bitwalk.problem.puzzle.generate;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.PuzzleReference;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PuzzleAimTest {
    /** Tables of ten vertices are slow, so of those only the deepest is measured. */
    @Test
    void storedGraphsAreAsDeepAsTheySay() {
        assertThat(Stream.concat(
                        PuzzleAim.STORED.reaching(0).filter(stored -> stored.vertices() < PuzzleAim.MOST_SEARCHED),
                        PuzzleAim.STORED
                                .reaching(new PuzzleAim().mostMoves(PuzzleAim.MOST_SEARCHED))
                                .limit(1)))
                .isNotEmpty()
                .allSatisfy(stored -> assertThat(DistanceSweep.of(PuzzleAim.graphOf(stored), Cases.ample())
                                .counts())
                        .hasSize(stored.depth() + 1));
    }

    @Property(seed = "1", tries = 60)
    void aTableGivesAStartAtEachDistanceThatItHas(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(2, 6);
        Graph graph = RandomGraphs.random(dice, n, dice.between(0, 2 * n));
        Solver reference = new PuzzleReference(Cases.ample());
        List<Long> counts = DistanceSweep.of(graph, Cases.ample()).counts();
        for (int moves = 0; moves < counts.size(); moves++) {
            Depths depths = DistanceSweep.upTo(graph, moves, Cases.ample());
            assertThat(depths.counts()).isEqualTo(counts.subList(0, moves + 1));
            assertThat(reference.solve(depths.hardest(), false).moves()).isEqualTo(moves);
            Case random =
                    DistanceSweep.startAt(graph, moves, dice, Cases.ample()).orElseThrow();
            assertThat(reference.solve(random, false).moves()).isEqualTo(moves);
        }
        assertThat(DistanceSweep.startAt(graph, counts.size(), dice, Cases.ample()))
                .isEmpty();
    }
}
