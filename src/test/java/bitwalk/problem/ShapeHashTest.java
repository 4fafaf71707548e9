package bitwalk.problem;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.testing.Cases;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeHashTest {
    @ParameterizedTest
    @CsvSource({
        "hike, random",
        "hike, small",
        "puzzle, random",
        "puzzle, grid",
        "board, random",
        "board-spiral, shapes",
        "board-empty-first, shapes"
    })
    void renamingOrMirroringKeepsItAndFewOtherCasesShareIt(String problem, String profile) {
        Recipe recipe = Cases.recipe(problem, profile, profile.equals("shapes") ? 10 : 0, 2);
        Set<Long> hashes = new HashSet<>();
        for (int index = 0; index < 100; index++) {
            Case posed = recipe.make(index);
            Case twin = posed.twins(new Dice(index)).get(0);
            if (twin instanceof HikeCase hike) {
                twin = new HikeCase(
                        ColourMatrix.of(
                                hike.vertices(),
                                (from, to) -> 'a' + 'z' - hike.matrix().colour(from, to)),
                        hike.start());
            }
            assertThat(twin.shapeHash()).isEqualTo(posed.shapeHash());
            hashes.add(posed.shapeHash());
        }
        assertThat(hashes).hasSizeGreaterThan(profile.equals("shapes") ? 50 : 90);
    }

    /** A change would move the cases of published sets to other splits. */
    @Test
    void itsValuesStay() {
        assertThat(Stream.of("hike", "puzzle", "board")
                        .map(problem -> Long.toHexString(
                                Cases.recipe(problem, "random", 0, 0).make(0).shapeHash())))
                .containsExactly("fdb53f4d7e2a2ec8", "3927b3ed38355358", "8b18c3dcf386d40e");
    }
}
