package bitwalk.source.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Lister;
import bitwalk.source.find.listing.Listing;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.pairing.Pairer;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.work.Feedback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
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

/** List, classify and pair, each by itself. */
class FindingStepsTest {
    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path set;

    @AfterEach
    void mendFileSystem() {
        FaultyFileSystem.reset();
    }

    @Test
    void listingFollowsFoldersGlobsAndArchives() throws IOException {
        write("a/x.in a/.git/y.in a/out/x.out a/run/_run.json a/run/z.in b.csv c.csv");
        Files.createSymbolicLink(set.resolve("a/loop"), set.resolve("a"));
        Folder.zip(set.resolve("d.zip"), "e/f.in", "");

        Listing listing = list(AnswerUse.READ, "a", "b.csv", "c.*", "d.zip");

        assertThat(names(listing.sortedInputs())).isEqualTo("a/x.in d.zip/e/f.in");
        assertThat(names(listing.answers.values())).isEqualTo("a/out/x.out");
        assertThat(names(listing.tables.values())).isEqualTo("b.csv c.csv");
        assertThat(listing.skipped)
                .containsOnly(
                        entry(at("a/.git"), Skip.HIDDEN),
                        entry(at("a/out"), Skip.ANSWER_FOLDER),
                        entry(at("a/run"), Skip.RUN),
                        entry(at("a/loop"), Skip.LINK));
    }

    @Test
    void answerFoldersAreListedOnlyWhenAnswersAreWanted() throws IOException {
        write("in/x out/x");
        assertThat(list(AnswerUse.IGNORED, "in").answers).isEmpty();
        assertThat(list(AnswerUse.READ, "in").answers).containsOnlyKeys(at("out/x"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{a,{b,c}}.in | a.in b.in c.in", "[^a].in | b.in c.in", "*:* | d:e.in", "{a,f/g}.in | a.in f/g.in"
            })
    void globsHaveHadoopsSyntax(String glob, String matches) throws IOException {
        write("a.in b.in c.in d:e.in f/g.in");
        assertThat(names(list(AnswerUse.IGNORED, glob).sortedInputs())).isEqualTo(matches);
    }

    @Test
    void classifyingGivesEachSkipItsReason() throws IOException {
        write("10.in 2.TXT.gz 2.ans README.txt .x.in x.csv x.parquet input1.txt output1.txt out/y run/_run.json");
        Listing files = list(AnswerUse.READ, ".");
        assertThat(names(files.sortedInputs())).isEqualTo("2.TXT.gz 10.in input1.txt");
        assertThat(names(files.answers.values())).isEqualTo("2.ans out/y output1.txt");
        assertThat(files.tables).isEmpty();
        assertThat(files.skipped)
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
    void aFolderOfTablesIsADataSetWhateverTheOtherArguments() throws IOException {
        write("data/a.parquet data/_SUCCESS tests/x.in tests/x.ans");
        Listing files = list(AnswerUse.READ, "data", "tests", "tests/x.ans");
        assertThat(names(files.tables.values())).isEqualTo("data/a.parquet");
        assertThat(names(files.sortedInputs())).isEqualTo("tests/x.ans tests/x.in");
        assertThat(files.skipped).containsOnly(entry(at("data/_SUCCESS"), Skip.MARKER));
    }

    @ParameterizedTest
    @CsvSource({
        // input, other files, answer file, update target
        "x.in, x.a x.out x.ans, x.ans, x.ans",
        "x.in, x.ans.gz x.Out, x.Out, x.Out",
        "x.in, x.ans x.in.ans, x.in.ans, x.in.ans",
        "x.in, x.ans x.in.ans x.in.txt, x.ans, x.ans",
        "x.in, x.txt x.ans, x.ans, x.in.ans",
        "x.in, y.in y.a, , x.a",
        "Input7.txt, Output7.txt, Output7.txt, Output7.txt",
        "input7.txt, README, , output7.txt",
        "in/s/x.txt, out/s/x.txt, out/s/x.txt, out/s/x.txt",
        "in/x.in, out/x.in, out/x.in, out/x.in",
        "in/x.in, out/README, , out/x.out"
    })
    void pairingFollowsTheNamingRules(String input, String others, String answer, String target) throws IOException {
        write(input + " " + others);
        Pairer.Result pairs = pair(list(AnswerUse.UPDATED, "."));
        Node found = pairs.answers().get(at(input));
        assertThat(found == null ? null : name(found)).isEqualTo(answer);
        assertThat(pairs.targets().get(at(input)).location()).isEqualTo(at(target));
    }

    @Test
    void pairingTellsSpareAnswersFromUnpairedOnes() throws IOException {
        write("t/x.in t/x.ans t/y.ans out/x.out");
        Listing listing = list(AnswerUse.UPDATED, "t");
        Pairer.Result pairs = pair(listing);
        assertThat(names(pairs.spares().get(at("t/x.in")))).isEqualTo("out/x.out");
        assertThat(names(pairs.unpaired())).isEqualTo("t/y.ans");
    }

    @Test
    void eachFolderIsListedOnceAndNoFileIsOpened() throws IOException {
        write("in/1.in in/2.in in/3.in out/1.out out/2.out");
        Configuration configuration = new Configuration();
        configuration.set("fs.faulty.impl", FaultyFileSystem.class.getName());
        List<String> calls = new ArrayList<>();
        FaultyFileSystem.setHook((operation, path) -> calls.add(operation + " " + set.relativize(Path.of(path))));
        InputFinder.find(
                new Storage(configuration), Selection.of(List.of("faulty:" + set + "/in"), null), AnswerUse.UPDATED);
        assertThat(calls).containsExactly("list in", "list out");
    }

    @Test
    void anArgumentThatLeadsNowhereIsRefused() {
        assertThatThrownBy(() -> list(AnswerUse.READ, "x.in")).hasMessageEndingWith("x.in does not exist");
        assertThatThrownBy(() -> list(AnswerUse.READ, "*.in")).hasMessageStartingWith("nothing matches");
        assertThatThrownBy(() -> list(AnswerUse.READ, "[x")).hasMessageContaining("is no valid glob");
    }

    private void write(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Folder.write(set, name, "");
        }
    }

    private Listing list(AnswerUse answers, String... arguments) throws IOException {
        return Lister.list(
                storage,
                Selection.of(Stream.of(arguments).map(name -> set + "/" + name).toList(), null),
                answers,
                Map.of(),
                Feedback.NONE);
    }

    private Pairer.Result pair(Listing listing) throws IOException {
        return Pairer.pair(listing, AnswerUse.UPDATED);
    }

    private Location at(String name) {
        return Location.local(set).child(name);
    }

    private String name(Node node) {
        return node.location().below(Location.local(set));
    }

    private String names(Collection<Node> nodes) {
        return nodes.stream().map(this::name).collect(Collectors.joining(" "));
    }
}
