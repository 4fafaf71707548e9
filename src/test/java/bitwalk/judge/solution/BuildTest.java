package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuildTest extends BuildTestBase {
    @Test
    void javaRunsWhateverItsFileIsNamed() throws Exception {
        write(ODD + ".JAVA", "\uFEFF" + """
                package judge.hike;
                class Trial { public static void main(String[] none) {} }
                public class Main {
                    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                    public static void main(String[] none) {
                        System.out.println(System.getProperty("ONLINE_JUDGE") + " " + depth(1_000_000));
                    }
                }
                """.replace("\n", "\r\n"));
        assertThat(outputs()).containsExactly("true 1000000");
    }

    @Test
    void scriptsRunAloneOrFromTheirFolder() throws Exception {
        write(ODD, "\uFEFF#!/bin/sh\r\necho alone\r\n");
        write("accepted/multi/run", "#!/bin/sh\ncat \"${0%/*}/data/answer\"\n");
        write("accepted/multi/data/answer", "together");
        for (String script : List.of(ODD, "accepted/multi/run")) {
            assertThat(folder.resolve("solutions/" + script).toFile().setExecutable(true))
                    .isTrue();
        }
        assertThat(outputs()).containsExactly("alone", "together");
    }

    @Test
    void aFewLinesAddALanguage() throws Exception {
        language("build = x=program; cat {sources} >${x}");
        write(ODD + ".TXT", "one");
        write("accepted/multi/a.txt", "two ");
        write("accepted/multi/b/c.txt", "files");
        assertThat(outputs()).containsExactly("one", "two files");
    }

    @Test
    void aFailedBuildShowsItsFirstErrorAndLeavesNothing() throws IOException {
        Path where = folder.resolve("where");
        language("build = pwd >'" + where + "'; seq 20; echo an error; seq 50; exit 3");
        write("a.txt", "");
        assertThat(refusal())
                .startsWith("can't build a.txt: exit status 3\n$ pwd")
                .contains("\n...\nan error\n1\n")
                .endsWith("\n11\n...");
        assertThat(Path.of(Files.readString(where).strip()).getParent()).doesNotExist();
    }

    @Test
    void aMissingCompilerIsNamed() throws IOException {
        language("build = no-such-compiler {main}");
        write("a.txt", "");
        assertThat(refusal())
                .contains(
                        "a program is missing; install it, or change the command in " + languagesFile,
                        "$ no-such-compiler ./a.txt");
    }

    @Test
    void aFolderNeedsOneLanguageAndOneStart() throws IOException {
        write("accepted/multi/a.py", "");
        write("accepted/multi/b.c", "");
        assertThat(refusal()).startsWith("accepted/multi mixes Python and C");
        language("build = cp {main} program");
        write("accepted/multi/a.txt", "");
        write("accepted/multi/b.txt", "");
        assertThat(refusal())
                .startsWith("accepted/multi has several source files; name the one to start from main.txt");
    }

    @Test
    void theJdkOnThePathComesBeforeOurOwn() throws IOException {
        for (String tool : List.of("jre/java", "jdk/java", "jdk/javac")) {
            assertThat(Folder.write(folder, tool, "").toFile().setExecutable(true))
                    .isTrue();
        }
        assertThat(Program.jdkTool("java", folder + "/jre:" + folder + "/jdk")).isEqualTo(folder + "/jdk/java");
        assertThat(Program.jdkTool("java", folder + "/jre")).isEqualTo(Child.JAVA.toString());
    }

    private void language(String build) throws IOException {
        languagesFile = Folder.write(
                        folder,
                        "my.conf",
                        "[Text]\nextensions = .txt\n" + build + "\nrun = exec cat {folder}/program\n")
                .toString();
    }
}
