package bitwalk.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.problem.Problems;
import bitwalk.problem.Profile;
import bitwalk.problem.Sizes;
import bitwalk.source.files.FileSource;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.generated.Filing;
import bitwalk.source.generated.Generator;
import bitwalk.source.generated.Profiles;
import bitwalk.storage.ChangedException;
import bitwalk.storage.Location;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each source's splits against a serial read of the same text, with no Spark. */
class SourcesTest {
    private final InlineCluster cluster = new InlineCluster(1);

    @TempDir
    Path folder;

    private static String describe(Entry entry) {
        return entry.index() + " " + entry.line() + " "
                + (entry.value() == null ? entry.fault() : entry.value().fingerprint());
    }

    private Catalog split(Source source, boolean wholeFiles) throws IOException {
        return source.split(
                cluster,
                Location.local(folder.resolve("scratch")),
                new Source.Grain(16, wholeFiles ? Source.Unit.FILE : Source.Unit.CASE));
    }

    private FileSource files() throws IOException {
        Inputs inputs = InputFinder.find(
                cluster.storage(), Selection.of(List.of(folder.resolve("set").toString()), null), AnswerFileUse.READ);
        return new FileSource(inputs.files(), inputs.unpaired(), ReadOptions.DEFAULT);
    }

    /** Each case, followed by its stored answer if it has one. */
    private List<String> read(Catalog catalog) throws IOException {
        List<String> cases = new ArrayList<>();
        SplitReader reader = new SplitReader(cluster.worker(), ReadOptions.DEFAULT);
        for (Split split : catalog.splits()) {
            assertThat(split.read(reader, file -> {
                        for (Entry entry = file.next(); entry != null; entry = file.next()) {
                            cases.add(describe(entry)
                                    + (file.stored() instanceof StoredAnswers.Found found
                                                    && found.tokens().hasNext()
                                            ? " " + found.tokens().word()
                                            : ""));
                        }
                        return true;
                    }))
                    .isNull();
        }
        return cases;
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "gzip", "UTF-16"})
    void theSplitsOfAFileHoldItsCasesAndTheirStoredAnswers(String saving) throws IOException {
        String text = Cases.file(Cases.recipe("puzzle", "", Profile.ANY_SIZE, 1), 9000) + "cut short";
        Function<String, byte[]> save = content -> saving.equals("gzip")
                ? Cases.gzip(content.getBytes(UTF_8))
                : content.getBytes(saving.equals("plain") ? UTF_8 : UTF_16);
        Folder.write(folder, "set/a.in", save.apply(text));
        Folder.write(
                folder,
                "set/a.ans",
                save.apply(IntStream.rangeClosed(1, 9001)
                        .mapToObj(i -> "#" + i + "\n")
                        .collect(Collectors.joining())));

        Catalog catalog = split(files(), false);

        assertThat(catalog.splits()).hasSizeGreaterThan(100);
        assertThat(read(catalog))
                .isEqualTo(Cases.read(text, ReadOptions.DEFAULT).stream()
                        .map(entry -> describe(entry) + " #" + entry.index())
                        .toList());
        assertThat(split(files(), true).splits()).hasSize(1);
    }

    @Test
    void aCatalogCountsWhatIsNoInput() throws IOException {
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        Folder.write(folder, "set/program", "\177ELF\0\0\0\1");
        Folder.write(folder, "set/lost.ans", "2\n");

        Catalog catalog = split(files(), false);

        assertThat(List.of(
                        catalog.files(),
                        catalog.notes().skipped().get(Skip.BINARY),
                        catalog.notes().unpaired()))
                .containsOnly(1L);
        assertThat(catalog.names(cluster)).containsExactly(new ContestFile.Name("a.in"));
    }

    @Test
    void aFileThatChangesAfterTheSurveyIsNotRead() throws IOException {
        Folder.write(folder, "set/a.in", Cases.PUZZLE);
        Catalog catalog = split(files(), false);
        Folder.write(folder, "set/a.in", Cases.PUZZLE.repeat(2));
        assertThatThrownBy(() -> read(catalog)).isInstanceOf(ChangedException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hike", "puzzle", "hop"})
    void generatedCasesAreThoseThatTheirTextReadsAs(String problem) throws IOException {
        Generator generator = new Generator(new Profiles(problem, List.of(), Sizes.ANY, 7), 300, Filing.of(300), false);
        List<Entry> parsed = Cases.read(
                Cases.file(Cases.recipe(problem, "", Profile.ANY_SIZE, 7), 300),
                ReadOptions.of(Problems.named(problem)));
        assertThat(read(split(generator, false)))
                .isEqualTo(parsed.stream().map(SourcesTest::describe).toList());
    }

    @Test
    void aVisitorThatStopsLeavesTheRestOfAGeneratedSplit() throws IOException {
        Split first = split(
                        new Generator(new Profiles("puzzle", List.of(), Sizes.ANY, 0), 160, Filing.of(2), false), true)
                .splits()
                .get(0);
        SplitReader reader = new SplitReader(cluster.worker(), ReadOptions.DEFAULT);
        assertThat(first.countCases(reader)).isEqualTo(10);
        assertThat(first.read(reader, file -> false).countCases(reader)).isEqualTo(8);
    }
}
