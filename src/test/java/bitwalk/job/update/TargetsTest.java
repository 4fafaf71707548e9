package bitwalk.job.update;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.source.find.AnswerFile;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.RandomLayoutsTest;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where an update writes each input's answers. */
class TargetsTest {
    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path set;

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
    void anAnswerIsReadAndWrittenByTheNamingRules(String input, String others, String answer, String target)
            throws IOException {
        write(input + " " + others);
        assertThat(storedAnswerOf(input)).isEqualTo(answer);
        assertThat(targetOf(input, List.of(), List.of()))
                .isEqualTo(Location.local(set).child(target));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.in a.sol                           | b.in           | b.sol
            T1/P.INP T1/P.OUT                    | T2/P.INP       | T2/P.OUT
            README                               | p.inp          | p.out
            p.in.1 p.ANS.1                       | p.in.2a        | p.ANS.2a
            README                               | p.in.2a        | p.out.2a
            in_sun.txt out_sun.txt               | in_rain.txt    | out_rain.txt
            addin.txt addout.txt                 | rainin.txt     | rainout.txt
            e.01 e.01.a                          | e.02           | e.02.a
            inputs/1.txt outputs/1.txt           | inputs/g/2.txt | outputs/g/2.txt
            a/inputs/1.in a/ans/1.sol            | b/inputs/1.in  | b/ans/1.sol
            in/1 ans/1 out/.keep                 | in/2           | ans/2
            outputs/.keep                        | inputs/1.txt   | outputs/1.txt
            sol/main.cpp                         | in/1.txt       | in/1.ans
            a/x.in out/x.ans                     | b/x.in         | b/x.in.ans
            """)
    void aNewAnswerIsNamedInTheSetsMannerAndFoundAgain(String others, String input, String answer) throws IOException {
        write(others + " " + input);
        assertThat(targetOf(input, List.of(), List.of()))
                .isEqualTo(Location.local(set).child(answer));
        write(answer);
        assertThat(storedAnswerOf(input)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({"q*.x=r*.y, q1.x, r1.y", "q/*=r/*.txt, q/1, r/1.txt", "*=*.res, a.b, a.b.res", "[*]=*.b, [1], 1.b"})
    void aRuleSaysWhereANewAnswerGoes(String rule, String input, String answer) throws IOException {
        write(input);
        assertThat(targetOf(input, List.of(), List.of(rule)))
                .isEqualTo(Location.local(set).child(answer));
    }

    @Test
    void nothingThatIsExcludedIsWritten() throws IOException {
        write("a.in a.ans");
        assertThat(targetOf("a.in", List.of("a.ans"), List.of()).name()).isEqualTo("a.in.ans");
        assertThatThrownBy(() -> targetOf("a.in", List.of("*.ans"), List.of()))
                .hasMessageContaining("which is excluded");
    }

    @Test
    void aCompiledProgramIsNoTarget() throws IOException {
        write("a.in b.in b.out");
        Folder.write(set, "a.out", "\177ELF\0\0\0\1");
        assertThat(targetOf("a.in", List.of(), List.of()).name()).isEqualTo("a.in.ans");
    }

    @Test
    void noTwoInputsShareATargetAndNoTargetIsAnInput() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Path folder = set.resolve(seed + "/set");
            RandomLayoutsTest.layOut(folder, new Random(seed));
            Inputs found =
                    InputFinder.find(storage, Selection.of(List.of(folder.toString()), null), AnswerFileUse.UPDATED);
            UpdatePlanner planner = new UpdatePlanner(storage, found);
            assertThat(found.files().stream()
                            .flatMap(input -> Stream.of(
                                    input.blob().file().location(),
                                    planner.targetOf(input.name()).location())))
                    .as("seed %d", seed)
                    .doesNotHaveDuplicates();
        }
    }

    private void write(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Folder.write(set, name, "");
        }
    }

    private Inputs find(List<String> exclude, List<String> pair) throws IOException {
        return InputFinder.find(
                storage,
                new Selection(List.of(set.toString()), exclude, pair, null, TableChoice.DEFAULT),
                AnswerFileUse.UPDATED);
    }

    private Location targetOf(String input, List<String> exclude, List<String> pair) throws IOException {
        return new UpdatePlanner(storage, find(exclude, pair)).targetOf(input).location();
    }

    private String storedAnswerOf(String input) throws IOException {
        AnswerFile stored = find(List.of(), List.of()).files().stream()
                .filter(file -> file.name().equals(input))
                .findFirst()
                .orElseThrow()
                .stored();
        return stored == null ? null : stored.name();
    }
}
