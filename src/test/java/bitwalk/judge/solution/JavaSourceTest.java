package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaSourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class A { public static void main(String[] a) {} }                                          |   | A
            package a . b; class H {} final public class M { static public void main(final String a[]) {} } | M | a.b.M
            /* public class X { */ class A { char c = '{'; String s = "\\"}"; void main(String... a) {} } |   | A
            public class A { public static class B { public static void main(java.lang.String [] a) {} } }  | A | A$B
            public @SuppressWarnings({"a"}) class A { Object o = A.class; void main(String[] a) {} }    | A | A
            class H { void main(int a) {} void main(String a) {} } enum E { X; void main() {} }         |   | E
            """)
    void findsThePublicTypeAndTheMainClass(String text, @Nullable String publicType, String mainClass) {
        assertThat(JavaSource.read(text.getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(new JavaSource(text, publicType, List.of(mainClass)));
    }

    @Test
    void longLiteralsAndLatin1AreRead() {
        String text = "// é {\rpublic class A { String s = \"" + "x\\n".repeat(30_000)
                + "\", t = \"\"\"\n\"}\n\"\"\"; /*" + "*\n".repeat(30_000) + "*/ void main(String[] a) {} }";
        assertThat(JavaSource.read(text.getBytes(StandardCharsets.ISO_8859_1)))
                .isEqualTo(new JavaSource(text, "A", List.of("A")));
    }
}
