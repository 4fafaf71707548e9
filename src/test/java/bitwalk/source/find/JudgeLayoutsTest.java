package bitwalk.source.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bitwalk.source.Skip;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.PairRule;
import bitwalk.storage.Storage;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sets as judges lay them out. A result is told as {@code input=answer}, and an answer with no input as {@code =answer}. */
class JudgeLayoutsTest {
    private final Storage storage = new Storage(new Configuration());

    @TempDir
    Path set;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T1/p.inp T1/p.out T2/P.INP T2/p.Out       | T1/p.inp=T1/p.out T2/P.INP=T2/p.Out
            p.in.1a p.out.1a p.in.2 p.out.3           | p.in.1a=p.out.1a p.in.2= =p.out.3
            t.in t.out t.in1 t.out1 t.in2             | t.in=t.out t.in1=t.out1 t.in2=
            a.in a.sol b.sol sol.cpp                  | a.in=a.sol =b.sol
            a.in a.ans notes.sol                      | a.in=a.ans
            a_in.txt a_out.txt b_out.txt              | a_in.txt=a_out.txt =b_out.txt
            ex_input1.txt ex_answer1.txt.gz           | ex_input1.txt=ex_answer1.txt.gz
            in1 ANS1 addin.txt addout.txt             | addin.txt=addout.txt in1=ANS1
            testIn.txt testOut.txt                    | testIn.txt=testOut.txt
            input1.in output1.out                     | input1.in=output1.out
            A_in.txt a_in.txt a_out.txt               | A_in.txt= a_in.txt=a_out.txt
            inputs/g/1.txt OutPuts/g/1.txt OutPuts/h/2.txt | inputs/g/1.txt=OutPuts/g/1.txt =OutPuts/h/2.txt
            my_inp/1.inp my_ans/1.sol                 | my_inp/1.inp=my_ans/1.sol
            in/a_in.txt out/a_out.txt                 | in/a_in.txt=out/a_out.txt
            input/t.1 output/t.1                      | input/t.1=output/t.1
            in/1.in out/1.out sol/main.txt            | in/1.in=out/1.out sol/main.txt=
            e.01 e.01.a e.02 lib.so.1 input.tex output.tex | e.01=e.01.a e.02=
            zoom_in.txt zoom_in.ans zoom_out.txt      | zoom_in.txt=zoom_in.ans zoom_out.txt=
            go_in.in go_out.in                        | go_in.in= go_out.in=
            a.in a.ans invalid_input/b.in Icon        | a.in=a.ans
            """)
    void filesPairAndSolveReadsTheSameInputs(String files, String pairs) throws IOException {
        write(files);
        Inputs checked = find(AnswerFileUse.READ, ".");
        assertThat(told(checked)).containsExactlyInAnyOrder(pairs.split(" "));
        assertThat(names(find(AnswerFileUse.IGNORED, "."))).isEqualTo(names(checked));
    }

    @Test
    void aTwinIsFoundFromOutsideTheArguments() throws IOException {
        write("Inputs/g/1.txt Outputs/g/1.txt Outputs/g/2.txt Outputs/h/3.txt");
        assertThat(told(find(AnswerFileUse.READ, "Inputs")))
                .containsExactly("g/1.txt=../Outputs/g/1.txt", "=../Outputs/g/2.txt", "=../Outputs/h/3.txt");
        assertThat(find(AnswerFileUse.READ, "Inputs/g").unpaired()).hasSize(1);
        assertThat(find(AnswerFileUse.READ, "Inputs/g/1.txt").unpaired()).isEmpty();
    }

    @Test
    void aSecondAnswerIsWarnedOf() throws IOException {
        write("a.in a.ans a.sol");
        assertThat(find(AnswerFileUse.READ, ".").notes().warnings().first())
                .singleElement()
                .asString()
                .startsWith("a.sol: not read, since a.ans");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            q*.x=r*.y   | q1.x r1.y q2.x r3.y | q1.x=r1.y q2.x= =r3.y
            q/*=r/*.txt | q/1 r/1.txt         | q/1=r/1.txt
            *=*.res     | a.b a.b.res         | a.b=a.b.res
            *.a=*.b     | 1.a 1.b             | 1.a=1.b
            """)
    void pairCoversTheRest(String rule, String files, String pairs) throws IOException {
        write(files);
        Selection selection =
                new Selection(List.of(set.toString()), List.of(), List.of(rule), null, TableChoice.DEFAULT);
        assertThat(told(InputFinder.find(storage, selection, AnswerFileUse.READ)))
                .containsExactly(pairs.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "*.x=", "*.x=*.x", "*.x=y", "a=b=c"})
    void aBadPairIsRefused(String rule) {
        assertThatThrownBy(() -> PairRule.parse(rule)).hasMessageStartingWith("--pair " + rule + " needs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.in     | b_in.txt=b_out.txt in/g/c=out/g/c
            ./a.in   | b_in.txt=b_out.txt g/a.in=g/a.ans in/g/c=out/g/c
            SET/g/   | a.in=a.ans b_in.txt=b_out.txt in/g/c=out/g/c
            {in,g}   | a.in=a.ans b_in.txt=b_out.txt
            in/g     | a.in=a.ans b_in.txt=b_out.txt g/a.in=g/a.ans
            **/*_in* | a.in=a.ans g/a.in=g/a.ans in/g/c=out/g/c
            *.ans    | a.in= b_in.txt=b_out.txt g/a.in= in/g/c=out/g/c
            """)
    void anExcludedInputTakesItsAnswerAlong(String glob, String pairs) throws IOException {
        write("a.in a.ans b_in.txt b_out.txt g/a.in g/a.ans in/g/c out/g/c");
        Inputs found = excluding(glob.replace("SET", set.toString()), AnswerFileUse.READ);
        assertThat(told(found)).containsExactly(pairs.split(" "));
        assertThat(found.notes().skipped()).containsKey(Skip.EXCLUDED);
        assertThat(found.notes().warnings().first()).isEmpty();
    }

    @Test
    void anExclusionThatMatchesNothingIsWarnedOf() throws IOException {
        write("a.in");
        assertThat(excluding("b", AnswerFileUse.READ).notes().warnings().first())
                .containsExactly("--exclude b matches nothing");
        assertThatThrownBy(() -> excluding("[", AnswerFileUse.READ)).hasMessageContaining("is no valid glob");
    }

    @Test
    void invalidTestsAreReadOnlyIfNamedAndNeverUpdated() throws IOException {
        write("secret/1.in invalid_answer/x.in invalid_answer/x.ans secret/Icon\r");
        assertThat(find(AnswerFileUse.READ, ".").notes().skipped())
                .containsOnly(entry(Skip.INVALID_TESTS, 1L), entry(Skip.ICON, 1L));
        assertThat(names(find(AnswerFileUse.READ, "*/*.in"))).containsExactly("secret/1.in");
        assertThat(names(find(AnswerFileUse.READ, "invalid_answer"))).containsExactly("x.in");
        assertThat(names(find(AnswerFileUse.UPDATED, "secret", "invalid_answer", "invalid_answer/x.in")))
                .containsExactly("secret/1.in");
    }

    @Test
    void archivesAreReadOnlyWhereThereIsNothingElse() throws IOException {
        write("README.md 7/notes.pdf");
        Folder.zip(set.resolve("7/7.zip"), "1.in", "", "1.out", "");
        assertThat(told(find(AnswerFileUse.READ, "."))).containsExactly("7/7.zip/1.in=7/7.zip/1.out");
        assertThatThrownBy(() -> find(AnswerFileUse.UPDATED, ".")).hasMessageContaining("unpack it first");

        write("a.in");
        Inputs beside = find(AnswerFileUse.READ, ".");
        assertThat(names(beside)).containsExactly("a.in");
        assertThat(beside.notes().skipped()).containsEntry(Skip.ARCHIVE, 1L);
        assertThat(beside.notes().namedFiles()).contains("7/7.zip");
    }

    @Test
    void noInputSaysWhatWasThere() throws IOException {
        assertThatThrownBy(() -> find(AnswerFileUse.READ, ".")).hasMessageContaining("and no other file");
        write("1.q 2.q invalid_input/a.in");
        assertThatThrownBy(() -> find(AnswerFileUse.READ, "."))
                .hasMessageContainingAll(
                        "only 1 invalid_* or valid_output folder, 2 files with other extensions (such as 1.q, 2.q)",
                        "--pair '*.q=*.ans'",
                        "if you name it");
    }

    private void write(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Folder.write(set, name, "");
        }
    }

    private Inputs find(AnswerFileUse answers, String... arguments) throws IOException {
        List<String> inputs = Stream.of(arguments).map(name -> set + "/" + name).toList();
        return InputFinder.find(storage, Selection.of(inputs, null), answers);
    }

    private Inputs excluding(String glob, AnswerFileUse answers) throws IOException {
        return InputFinder.find(
                storage,
                new Selection(List.of(set.toString()), List.of(glob), List.of(), null, TableChoice.DEFAULT),
                answers);
    }

    private static List<String> names(Inputs found) {
        return found.files().stream().map(InputFile::name).toList();
    }

    private static List<String> told(Inputs found) {
        return Stream.concat(
                        found.files().stream()
                                .map(file -> file.name() + "="
                                        + (file.stored() == null
                                                ? ""
                                                : file.stored().name())),
                        found.unpaired().stream().map(answer -> "=" + answer.name()))
                .toList();
    }
}
