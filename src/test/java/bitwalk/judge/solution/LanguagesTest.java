package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.storage.RefusedException;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "a.c, C",
        "a.C, C++",
        "a.CPP, C++",
        "a.b.c++, C++",
        "A.Java, Java",
        "a.py, Python",
        "a.rs, Rust",
        "c,",
        "a.h,"
    })
    void theJarKnowsALanguageByItsExtension(String file, @Nullable String language) throws IOException {
        assertThat(Languages.load(null).of(Path.of(file)).map(Language::name)).isEqualTo(Optional.ofNullable(language));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run = x                                               | 1: expected a language's name
            ;# nothing                                            | 1: there is no language
            [Go];go build                                         | 2: expected KEY = VALUE
            [Go];compile = x                                      | 2: unknown key 'compile'
            [Go];run =                                            | 2: run has no value
            [Go];run = a;;run = b                                 | 4: run is already set on line 2
            ;[Go];extensions = .go                                | 2: [Go] lacks a line 'run = ...'
            [Go];extensions = go                                  | 2: 'go' is no extension
            [Go];extensions = .go;run = ./program                 | 3: run needs {folder}
            [Go];extensions = .go;run = {folder}/{sources}        | 3: {sources} means nothing here
            [A];extensions = .a;run = {folder};[B];extensions = .a | 5: .a already belongs to [A]
            """)
    void aFaultHasItsFileAndLine(String lines, String message) throws IOException {
        Path file = Folder.write(folder, "my.conf", lines.replace(";", "\r\n"));
        assertThatThrownBy(() -> Languages.load(file.toString()))
                .isInstanceOf(RefusedException.class)
                .hasMessageStartingWith(file + ":" + message);
    }

    @Test
    void aMissingFileIsRefused() {
        assertThatThrownBy(() -> Languages.load(folder + "/none"))
                .isInstanceOf(RefusedException.class)
                .hasMessageEndingWith("none is not a readable file");
    }
}
