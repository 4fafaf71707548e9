package bitwalk.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.testing.Cases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static InputStream stream(String bytes) {
        return new ByteArrayInputStream(bytes.getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\177ELF\2\1", "PK\3\4", "\u0089PNG\r\n\032\n\0", "%PDF-1.7\n", "1.in\0\0", "a\0\0\0"})
    void aBinaryIsKnownAndNoneOfItsCasesIsRead(String start) throws IOException {
        String file = start + "\n" + Cases.PUZZLE;
        assertThat(Text.decode(stream(file)).isBinary()).isTrue();
        assertThat(Cases.read(stream(file), ReadOptions.DEFAULT))
                .singleElement()
                .satisfies(entry -> assertThat(entry.fault().in("x")).isEqualTo("x:1: the file is binary, not text"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\\rtf1\\ansi", "<!DOCTYPE html>", "<HTML><pre>"})
    void markupIsRefusedButIsNoBinary(String start) throws IOException {
        String file = start + "\n" + Cases.PUZZLE;
        Text text = Text.decode(stream(file));
        assertThat(text.isBinary()).isFalse();
        assertThatThrownBy(text::requireText).hasMessage("it is RTF or HTML; save it as plain text");
        assertThat(Cases.read(stream(file), ReadOptions.DEFAULT))
                .singleElement()
                .satisfies(entry -> assertThat(entry.fault().cause()).contains("save it as plain text"));
    }

    @Test
    void onlyTheFirst512BytesMakeAFileBinary() throws IOException {
        String title = "Title" + " ".repeat(506);
        assertThat(Text.decode(stream(title + "\1")).isBinary()).isTrue();
        assertThat(Cases.read(stream(title + " \1\n" + Cases.PUZZLE), ReadOptions.DEFAULT))
                .singleElement()
                .satisfies(entry -> assertThat(entry.fault()).isNull());
    }
}
