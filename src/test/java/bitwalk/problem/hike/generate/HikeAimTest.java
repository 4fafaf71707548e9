package bitwalk.problem.hike.generate;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.Hike;
import bitwalk.problem.hike.HikeReference;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.testing.Cases;
import java.util.List;
import java.util.function.IntBinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HikeAimTest {
    @Test
    void storedGraphsAreAsDeepAsTheySay() {
        Solver reference = new HikeReference(Cases.ample());
        assertThat(HikeAim.STORED.reaching(0)).isNotEmpty().allSatisfy(stored -> {
            Case hardest = new HikeSolver(Cases.ample())
                    .depths(HikeAim.matrixOf(stored))
                    .hardest();
            assertThat(reference.solve(hardest, false).moves()).isEqualTo(stored.depth());
        });
    }

    @Property(seed = "1", tries = 100)
    void aTableCanStopAtAnyDistance(@ForAll long seed) {
        Dice dice = new Dice(seed);
        int n = dice.between(1, 8);
        IntBinaryOperator colour = (from, to) -> 'a' + dice.below(n);
        Case hike = HikeProfiles.withRandomStart(
                dice.below(2) == 0 ? ColourMatrix.of(n, colour) : ColourMatrix.symmetric(n, colour), dice);
        List<Long> counts = new Hike().depths(hike, Cases.ample()).counts();
        for (int moves = 0; moves <= counts.size(); moves++) {
            int last = Math.min(moves, counts.size() - 1);
            Depths depths = new HikeAim().depthsUpTo(hike, moves, Cases.ample());
            assertThat(depths.counts()).isEqualTo(counts.subList(0, last + 1));
            assertThat(new HikeReference(Cases.ample())
                            .solve(depths.hardest(), false)
                            .moves())
                    .isEqualTo(last);
        }
    }
}
