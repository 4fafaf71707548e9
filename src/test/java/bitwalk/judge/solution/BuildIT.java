package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default commands, with real compilers in the sandbox. */
class BuildIT extends BuildTestBase {
    @Override
    boolean sandboxed() {
        return true;
    }

    @Test
    void cAndCppAndPythonKnowThatTheyAreJudged() throws Exception {
        write(
                ODD + ".CXX",
                "\uFEFF#include <cstdio>\r\n#include \"beside.h\"\r\nint main() { std::printf(NAME \" %d\", ONLINE_JUDGE); }\r\n");
        write("beside.h", "#include \"../library/name.h\"\n");
        Folder.write(folder, "library/name.h", "#define NAME \"c++\"\n");
        write(ODD + ".py", "\uFEFFimport os\r\nprint('python', os.environ['ONLINE_JUDGE'])\r\n");
        write(
                "accepted/c/a.c",
                "#include <stdio.h>\nint root(double);\nint main() { printf(\"c %d\", root(ONLINE_JUDGE * 9)); }");
        write("accepted/c/b.c", "#include <math.h>\nint root(double new) { return sqrt(new); }");
        write(
                "accepted/java/x.java",
                "public class Main { public static void main(String[] a) { System.out.print(lib.Name.TEXT); } }");
        write("accepted/java/y.java", "package lib; public class Name { public static String TEXT = \"java\"; }");
        write("accepted/python/main.py", "import lib.name");
        write("accepted/python/lib/name.py", "print('imported')");
        assertThat(outputs()).containsExactly("c++ 1", "python 1", "c 3", "java", "imported");
    }

    @Test
    void rustKnowsThatItIsJudged() throws Exception {
        assumeTrue(Child.run(folder, Map.of(), "sh", "-c", "rustc --version").status() == 0, "needs rustc");
        write(ODD + ".rs", "\uFEFFfn main() { print!(\"{}\", cfg!(ONLINE_JUDGE)); }\r\n");
        write("accepted/multi/main.rs", "mod name; fn main() { print!(\"{}\", name::TEXT); }");
        write("accepted/multi/name.rs", "pub const TEXT: &str = \"module\";");
        assertThat(outputs()).containsExactly("true", "module");
    }

    @ParameterizedTest
    @CsvSource({
        "a.c, int main() { oops; }, a.c:1",
        "a.cpp, int main() { oops; }, a.cpp:1",
        "a.py, print(oops, SyntaxError",
        "a.java, class A { oops }, a.java:1",
        "a.java, class A {}, no class with a method main"
    })
    void anErrorIsRefusedInTheCompilersWords(String name, String text, String words) throws IOException {
        write("wrong_answer/" + name, text);
        assertThat(refusal()).contains("wrong_answer/" + name, words);
    }
}
