package bitwalk.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProfilesTest {
    private static final ReadOptions STRICT = new ReadOptions(null, true, false);

    static Stream<Arguments> quickProfiles() {
        return Stream.of("hike", "puzzle")
                .flatMap(name -> Problems.named(name).profiles().stream()
                        .filter(profile -> profile.share() > 0)
                        .map(profile -> arguments(name, profile.name())));
    }

    private static java.util.IntSummaryStatistics moves(String problem, String profile, int count) {
        Recipe recipe = Cases.recipe(problem, profile, Profile.ANY_SIZE, 0);
        Solver solver = recipe.problem().solver(Cases.ample());
        return IntStream.range(0, count)
                .map(i -> solver.solve(recipe.make(i), false).moves())
                .summaryStatistics();
    }

    @ParameterizedTest
    @MethodSource("quickProfiles")
    void everyCaseIsAStrictContestFileThatReadsBack(String problem, String profile) throws IOException {
        Recipe recipe = Cases.recipe(problem, profile, Profile.ANY_SIZE, 1);
        for (int i = 0; i < 200; i++) {
            Case made = recipe.make(i);
            assertThat(Cases.read(recipe.problem().format().write(List.of(made)), STRICT))
                    .singleElement()
                    .satisfies(entry -> {
                        assertThat(entry.fault()).isNull();
                        assertThat(entry.value().fingerprint()).isEqualTo(made.fingerprint());
                    });
        }
    }

    @ParameterizedTest
    @MethodSource("quickProfiles")
    void aProfileMakesEachSizeThatItOffers(String problem, String profile) throws IOException {
        for (int size : Cases.recipe(problem, profile, Profile.ANY_SIZE, 0).profile(0).sizes().stream()
                .limit(12)
                .toList()) {
            assertThat(Cases.read(Cases.file(Cases.recipe(problem, profile, size, 0), 40), ReadOptions.DEFAULT))
                    .hasSize(40)
                    .allSatisfy(entry -> assertThat(entry.value().vertices()).isEqualTo(size));
        }
    }

    @ParameterizedTest
    @MethodSource("quickProfiles")
    void aCaseKnowsHowManyLinesItWrites(String problem, String profile) {
        for (int size : Cases.recipe(problem, profile, Profile.ANY_SIZE, 0).profile(0).sizes().stream()
                .limit(12)
                .toList()) {
            Recipe recipe = Cases.recipe(problem, profile, size, 0);
            for (int i = 0; i < 20; i++) {
                Case made = recipe.make(i);
                StringBuilder text = new StringBuilder();
                made.write(text);
                assertThat(text).endsWith("\n").hasLineCount(made.lines());
            }
        }
    }

    @Test
    void aCaseThatDoesNotCountItsLinesHasThemCounted() {
        assertThat(Cases.recipe("hop", "", Profile.ANY_SIZE, 0).make(0).lines()).isOne();
    }

    @Test
    void profilesKeepTheirPromises() {
        assertThat(moves("puzzle", "solvable", 500).getMin()).isNotNegative();
        assertThat(moves("puzzle", "impossible", 500).getMax()).isEqualTo(-1);
        assertThat(moves("puzzle", "deep", 50).getMin()).isGreaterThan(127);
        assertThat(moves("puzzle", "hardest", 4).getMax()).isEqualTo(142);
        assertThat(moves("hike", "closed", 200).getMax()).isEqualTo(-1);
        assertThat(moves("hike", "hardest", 1).getMax()).isGreaterThanOrEqualTo(150);
    }

    @Test
    void deepHikesKeepTheirDepthAtTheContestsLargestSize() {
        Recipe deeper = Cases.recipe("hike", "deeper", 50, 0);
        Case made = deeper.make(0);
        assertThat(made.vertices()).isEqualTo(50);
        assertThat(deeper.problem()
                        .referenceSolver(Cases.ample())
                        .solve(made, false)
                        .moves())
                .isGreaterThan(255);
        assertThat(IntStream.range(0, 20).mapToObj(Cases.recipe("hike", "", 50, 0)::profile))
                .noneMatch(profile -> profile.name().startsWith("deep"));
    }

    @Test
    void theDefaultMixHasNoRingsThatMayPassTheTimeLimit() {
        assertThat(Cases.recipe("puzzle", "", 12, 0).turns())
                .extracting(Profile::name)
                .contains("ring");
        assertThat(Cases.recipe("puzzle", "", 13, 0).turns())
                .extracting(Profile::name)
                .doesNotContain("ring");
    }

    /** If this fails, raise {@link Recipe#GENERATOR_VERSION} for the first figure. The second is fixed by the run format. */
    @ParameterizedTest
    @CsvSource({"hike, 1382077577, d3ec3810b53250ea", "puzzle, -1371930030, 0b17cccda80607c9"})
    void seedsAndFingerprintsNeverDrift(String problem, int textHash, String fingerprint) throws IOException {
        assertThat(Cases.file(Cases.recipe(problem, "", Profile.ANY_SIZE, 0), 300)
                        .hashCode())
                .isEqualTo(textHash);
        Case sample = Cases.read(problem.equals("hike") ? Cases.HIKE : Cases.PUZZLE, ReadOptions.DEFAULT)
                .get(0)
                .value();
        assertThat(HexFormat.of().toHexDigits(sample.fingerprint())).isEqualTo(fingerprint);
    }

    @Test
    void theOrderOfEdgesLeavesTheFingerprintAlone() throws IOException {
        List<Entry> entries = Cases.read(
                Cases.PUZZLE + "5 9 1 4 4 2 1 9 2 1 2 2 9 3 4 5 6 7 8\n" + Cases.PUZZLE.replace("1 9", "1 8"),
                ReadOptions.DEFAULT);
        assertThat(entries.get(0).value().fingerprint())
                .isEqualTo(entries.get(1).value().fingerprint())
                .isNotEqualTo(entries.get(2).value().fingerprint());
    }
}
