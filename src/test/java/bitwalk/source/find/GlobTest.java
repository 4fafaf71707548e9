package bitwalk.source.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.source.find.names.Glob;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        *.in      | .in      | a/b.in
        ?         | 😀       | ab
        **/a      | x/y/a    | xa
        a/**/b    | a/b      | ab
        a**/b     | ax/b     | a/x/b
        [!a-c]    | d        | b
        [a&&b]    | &        | c
        {a,{b,c}} | c        | a,b
        a,b}      | a,b}     | a
        (\\*)+    | (*)+     | (a)+
        """)
    void aGlobMatchesTheOneAndNotTheOther(String glob, String matched, String other) {
        assertThat(matched).matches(Glob.compile(glob));
        assertThat(other).doesNotMatch(Glob.compile(glob));
        assertThat(glob).matches(Glob.compile(Glob.quote(glob)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[a", "{a,b", "[z-a]"})
    void aMalformedGlobIsRefused(String glob) {
        assertThatThrownBy(() -> Glob.compile(glob)).isInstanceOf(IllegalArgumentException.class);
    }
}
