package bitwalk.source.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bitwalk.source.Skip;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Argument;
import bitwalk.source.find.listing.Entry;
import bitwalk.source.find.listing.Entry.Role;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.listing.Layout;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.Walk;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.storage.Storage;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts of the walk, and what it costs. */
class FindingStepsTest {
    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path set;

    @AfterEach
    void resetFileSystem() {
        FaultyFileSystem.reset();
    }

    @Test
    void listingFollowsFoldersGlobsAndArchives() throws IOException {
        write("a/x.in a/.git/y.in a/out/x.out a/run/_run.json a/run/z.in b.csv c.csv");
        Files.createSymbolicLink(set.resolve("a/loop"), set.resolve("a"));
        Folder.zip(set.resolve("d.zip"), "e/f.in", "");

        List<Entry> listing = list(AnswerFileUse.READ, "a", "b.csv", "c.*", "d.zip");

        assertThat(names(listing, Role.INPUT)).isEqualTo("a/x.in d.zip/e/f.in");
        assertThat(names(listing, Role.ANSWER)).isEqualTo("a/out/x.out");
        assertThat(names(listing, Role.TABLE)).isEqualTo("b.csv c.csv");
        assertThat(skipped(listing))
                .containsOnly(
                        entry(at("a/.git"), Skip.HIDDEN),
                        entry(at("a/out"), Skip.ANSWER_FOLDER),
                        entry(at("a/run"), Skip.RUN),
                        entry(at("a/loop"), Skip.LINK));
    }

    @Test
    void answerFoldersAreListedOnlyWhenAnswersAreWanted() throws IOException {
        write("in/x out/x");
        assertThat(names(list(AnswerFileUse.IGNORED, "in"), Role.ANSWER)).isEmpty();
        assertThat(names(list(AnswerFileUse.READ, "in"), Role.ANSWER)).isEqualTo("out/x");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{a,{b,c}}.in | a.in b.in c.in", "[^a].in | b.in c.in", "*:* | d:e.in", "{a,f/g}.in | a.in f/g.in"
            })
    void globsHaveHadoopsSyntax(String glob, String matches) throws IOException {
        write("a.in b.in c.in d:e.in f/g.in");
        assertThat(names(list(AnswerFileUse.IGNORED, glob), Role.INPUT)).isEqualTo(matches);
    }

    @Test
    void classifyingGivesEachSkipItsReason() throws IOException {
        write("10.in 2.TXT.gz 2.ans README.txt .x.in x.csv x.parquet input1.txt output1.txt out/y run/_run.json");
        List<Entry> files = list(AnswerFileUse.READ, ".");
        assertThat(names(files, Role.INPUT)).isEqualTo("2.TXT.gz 10.in input1.txt");
        assertThat(names(files, Role.ANSWER)).isEqualTo("2.ans out/y output1.txt");
        assertThat(names(files, Role.TABLE)).isEmpty();
        assertThat(skipped(files))
                .containsOnly(
                        entry(at("2.ans"), Skip.ANSWER),
                        entry(at("output1.txt"), Skip.ANSWER),
                        entry(at("README.txt"), Skip.PROJECT_FILE),
                        entry(at(".x.in"), Skip.HIDDEN),
                        entry(at("x.csv"), Skip.TABLE),
                        entry(at("x.parquet"), Skip.TABLE),
                        entry(at("out"), Skip.ANSWER_FOLDER),
                        entry(at("run"), Skip.RUN));
    }

    @Test
    void aGlobOverATableSkipsItsMarkers() throws IOException {
        write("a.parquet _SUCCESS output/b.parquet");

        List<Entry> files = list(AnswerFileUse.READ, "*");

        assertThat(names(files, Role.TABLE)).isEqualTo("a.parquet output/b.parquet");
        assertThat(skipped(files)).containsOnly(entry(at("_SUCCESS"), Skip.MARKER));
    }

    @Test
    void aFolderOfTablesIsADataSetWhateverTheOtherArguments() throws IOException {
        write("data/a.parquet data/_SUCCESS tests/x.in tests/x.ans");
        List<Entry> files = list(AnswerFileUse.READ, "data", "tests", "tests/x.ans");
        assertThat(names(files, Role.TABLE)).isEqualTo("data/a.parquet");
        assertThat(names(files, Role.INPUT)).isEqualTo("tests/x.ans tests/x.in");
        assertThat(skipped(files)).containsOnly(entry(at("data/_SUCCESS"), Skip.MARKER));
    }

    @Test
    void pairingTellsSpareAnswersFromUnpairedOnes() throws IOException {
        write("t/x.in t/x.ans t/y.ans out/x.out");
        Inputs found = InputFinder.find(storage, Selection.of(List.of(set + "/t"), null), AnswerFileUse.READ);
        assertThat(found.notes().warnings().first()).singleElement().asString().startsWith("../out/x.out: not read");
        assertThat(found.unpaired()).map(AnswerFile::name).containsExactly("y.ans");
    }

    @Test
    void eachFolderIsListedOnceAndNoFileIsOpened() throws IOException {
        write("in/1.in in/2.in in/3.in out/1.out out/2.out");
        Configuration configuration = new Configuration();
        configuration.set("fs.faulty.impl", FaultyFileSystem.class.getName());
        List<String> calls = new ArrayList<>();
        FaultyFileSystem.setHook((operation, path) -> calls.add(operation + " " + set.relativize(Path.of(path))));
        InputFinder.find(
                new Storage(configuration),
                Selection.of(List.of("faulty:" + set + "/in"), null),
                AnswerFileUse.UPDATED);
        assertThat(calls).containsExactly("list in", "list out");
    }

    @Test
    void anArgumentThatLeadsNowhereIsRefused() {
        assertThatThrownBy(() -> list(AnswerFileUse.READ, "x.in")).hasMessageEndingWith("x.in does not exist");
        assertThatThrownBy(() -> list(AnswerFileUse.READ, "*.in")).hasMessageStartingWith("nothing matches");
        assertThatThrownBy(() -> list(AnswerFileUse.READ, "[x")).hasMessageContaining("is no valid glob");
    }

    private void write(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Folder.write(set, name, "");
        }
    }

    private List<Entry> list(AnswerFileUse answers, String... names) throws IOException {
        Selection selection =
                Selection.of(Stream.of(names).map(name -> set + "/" + name).toList(), null);
        List<Argument> arguments = Argument.locate(storage, selection.inputs());
        return Walk.walk(
                storage,
                arguments,
                new Layout(storage, new Folders(storage, Feedback.NONE), selection, arguments),
                answers);
    }

    private Location at(String name) {
        return Location.local(set).child(name);
    }

    private static Map<Location, Skip> skipped(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.skip() != null)
                .collect(Collectors.toMap(Entry::location, Entry::skip));
    }

    private String names(List<Entry> entries, Role role) {
        return entries.stream()
                .filter(entry -> entry.role() == role)
                .map(entry -> entry.location().below(Location.local(set)))
                .sorted(NaturalOrder::compare)
                .collect(Collectors.joining(" "));
    }
}
