package bitwalk.source.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.problem.MoveRange;
import bitwalk.problem.Recipe;
import bitwalk.problem.Sizes;
import bitwalk.process.Environment;
import bitwalk.source.Catalog;
import bitwalk.source.ContestFile;
import bitwalk.source.Source;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.spark.Packed;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.testing.Cases;
import bitwalk.testing.InlineCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    /** Prints one of five Hikes, by its seed. */
    private static final String ONE_OF_FIVE =
            "f() { printf '5 1 2 %d\\n' $(($1 % 5 + 1)); for i in 1 2 3 4 5; do echo a a a a a; done; }; f";

    @TempDir
    Path folder;

    private record Made(String file, long index, long line, long fingerprint, ContestFile.Origin origin) {}

    private final List<String> warnings = new ArrayList<>();
    private int runs;

    /** Every task runs twice, and its first attempt is lost. */
    private List<Made> make(Generator generator, int tasks) throws IOException {
        InlineCluster cluster = new InlineCluster(2);
        Catalog split = generator.split(
                cluster,
                Location.local(folder.resolve("scratch-" + runs++)),
                new Source.Grain(tasks, Source.Unit.CASE),
                Map::of,
                null);
        // As a resumed run has it.
        Catalog catalog = Packed.of(split).get();
        warnings.addAll(catalog.notes().warnings().first());
        List<Made> made = new ArrayList<>();
        for (Split each : catalog.splits()) {
            each.read(new SplitReader(cluster.worker(), ReadOptions.DEFAULT), file -> {
                for (Entry entry = file.next(); entry != null; entry = file.next()) {
                    made.add(new Made(
                            file.name().source(),
                            entry.index(),
                            entry.line(),
                            entry.value().fingerprint(),
                            file.origin(entry)));
                }
                return true;
            });
        }
        return made;
    }

    private static Generator distinct(Method method, long count) {
        return new Generator(method, count, Filing.of(1), true);
    }

    private static UserProgram program(String command) {
        return new UserProgram("hike", command, 3, Duration.ofSeconds(60), false, List.of(), Environment.SMALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hike", "puzzle"})
    void distinctCasesAreThoseThatAPlainLoopPicks(String problem) throws IOException {
        Profiles mix = new Profiles(problem, List.of(), Sizes.of(4), 9);
        Recipe recipe = mix.recipe();
        int turns = recipe.turns().size();
        long[] drawn = new long[turns];
        Set<String> spent = new HashSet<>();
        Map<Long, String> expected = new LinkedHashMap<>();
        int count = problem.equals("hike") ? 3000 : 1200;
        for (int turn = 0; expected.size() < count; turn = (turn + 1) % turns) {
            String name = recipe.profile(turn).name();
            int repeats = 0;
            while (!spent.contains(name)
                    && expected.putIfAbsent(
                                    recipe.make(turn + turns * drawn[turn]++).fingerprint(), name)
                            != null) {
                if (++repeats == 1000) {
                    spent.add(name);
                }
            }
        }

        List<Made> made = make(distinct(mix, count), 5);
        assertThat(made).extracting(Made::fingerprint).isEqualTo(List.copyOf(expected.keySet()));
        assertThat(made)
                .extracting(Made::origin)
                .isEqualTo(expected.values().stream()
                        .map(name -> new ContestFile.Origin(name, 9))
                        .toList());
        assertThat(warnings).hasSameSizeAs(spent);
        assertThat(make(distinct(mix, count / 3), 1)).isEqualTo(made.subList(0, count / 3));
    }

    @Test
    void aProfileThatRunsOutLeavesItsTurnsToTheOthers() throws IOException {
        List<Made> made = make(distinct(new Profiles("puzzle", List.of("grid", "random"), Sizes.of(4), 0), 200), 2);
        assertThat(made)
                .filteredOn(each -> each.origin().profile().equals("grid"))
                .hasSize(24);
        assertThat(warnings)
                .containsExactly("--distinct: 'grid' ran out after 24 cases; the other profiles took its turns");
    }

    @Test
    void theCountThatARefusalNamesCanBeHad() throws IOException {
        Profiles boards = new Profiles("puzzle", List.of("grid"), Sizes.of(4), 0);
        assertThatThrownBy(() -> make(distinct(boards, Generator.MAX_PICKED / 10), 2))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("'grid' ran out after 24 cases; use --count 24 or less");
        assertThat(make(distinct(boards, 24), 2))
                .extracting(Made::fingerprint)
                .hasSize(24)
                .doesNotHaveDuplicates();
    }

    @Test
    void aDistinctFileInPiecesIsTheWholeFile() throws IOException {
        Generator oneFile =
                new Generator(new Profiles("hike", List.of("small"), Sizes.of(2), 0), 100, Filing.of(100), true);
        assertThat(make(oneFile, 7)).hasSize(100).isEqualTo(make(oneFile, 1));
    }

    @Test
    void distinctMovesAreTheFirstOfEachCase() throws IOException {
        Moves moves = new Moves("puzzle", new MoveRange(0, 2), Sizes.of(3), 1);
        List<Long> all = make(new Generator(moves, 40, Filing.of(1), false), 2).stream()
                .map(Made::fingerprint)
                .distinct()
                .toList();
        assertThat(all).hasSizeBetween(3, 39);
        assertThat(make(distinct(moves, all.size()), 3))
                .extracting(Made::fingerprint)
                .isEqualTo(all);
    }

    @Test
    void aProgramsCasesAreCountedAndGroupedWhateverOneRunPrints() throws IOException {
        UserProgram twoEach = program(ONE_OF_FIVE + " 0; f");
        List<Made> made = make(new Generator(twoEach, 7, Filing.of(3), false), 2);
        assertThat(made).extracting(Made::index).containsExactly(1L, 2L, 3L, 1L, 2L, 3L, 1L);
        assertThat(made.stream().map(Made::origin).distinct()).hasSize(4);
        for (int i = 0; i < made.size(); i++) {
            long seed = made.get(i).origin().seed();
            assertThat(seed).isBetween(0L, (long) Integer.MAX_VALUE);
            String text = "5 1 2 " + (i % 2 == 0 ? 1 : seed % 5 + 1) + "\n" + "a a a a a\n".repeat(5);
            assertThat(made.get(i).fingerprint())
                    .isEqualTo(
                            Cases.read(text, ReadOptions.DEFAULT).get(0).value().fingerprint());
        }
        assertThat(make(new Generator(twoEach, 4, Filing.of(3), false), 1)).isEqualTo(made.subList(0, 4));
    }

    @Test
    void aProgramThatIgnoresItsSeedStillGivesDistinctCases() throws IOException {
        UserProgram fickle = program(ONE_OF_FIVE + " $(($$ / 3 + $(od -An -N1 -tu1 /dev/urandom))) #");
        assertThat(make(new Generator(fickle, 4, Filing.of(4), true), 3))
                .extracting(Made::fingerprint)
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void aFailureCountsOnlyIfTheSetNeedsThatRun() throws IOException {
        UserProgram.Seeds seeds = new UserProgram.Seeds(3);
        // The first run promises one case for each, so the third is started too.
        UserProgram program = program(ONE_OF_FIVE + " 0; g() { case $1 in "
                + seeds.of(1).seed() + ") f 1;; " + seeds.of(2).seed() + ") exit 7;; esac; }; g");
        assertThat(make(new Generator(program, 3, Filing.of(1), false), 2)).hasSize(3);
        assertThatThrownBy(() -> make(new Generator(program, 4, Filing.of(1), false), 2))
                .hasMessageContaining("seed " + seeds.of(2).seed() + ": exit status 7");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "echo oops >&2; exit 3 #| exit status 3; standard error: oops",
                "true| it printed nothing",
                "echo 0 #| it printed no case",
                "printf '1 1 1 1\\na\\n2 1 1 9\\na a\\na a\\n' #| line 3 of its output: ",
                "printf '1 1 1 1\\na\\n0\\n1 1 1 1\\na\\n' #| line 4 of its output: a case follows the end mark",
                "yes| printed more than 16 MB"
            })
    void aBadRunIsRefusedWithItsSeedAndCause(String command, String cause) {
        long seed = new UserProgram.Seeds(3).of(0).seed();
        assertThatThrownBy(() -> make(new Generator(program(command), 5, Filing.of(1), false), 2))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("with seed " + seed + ": " + cause)
                .hasMessageEndingWith(command + " " + seed);
    }
}
