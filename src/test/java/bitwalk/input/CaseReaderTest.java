package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.testing.Cases;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseReaderTest {
    @Test
    void aReaderStaysStrictAfterAFileThatBrokeOffInItsFirstCase() throws IOException {
        CaseReader reader = new CaseReader(new ReadOptions(null, true, false));
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("damaged");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return read();
            }
        };
        reader.open(Text.ofPipe(
                new SequenceInputStream(new ByteArrayInputStream("3 1 2 3\nr g".getBytes(UTF_8)), broken), () -> {}));
        assertThatThrownBy(reader::next).hasMessage("damaged");

        reader.open(Text.of(Cases.PUZZLE.replace("1 2", "1  2").getBytes(UTF_8)));
        assertThat(reader.next().fault()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"boards", "KORF", "Easy boards", "# 15"})
    void anyWordMayBeTheTitleOfBoards(String title) throws IOException {
        assertThat(Cases.read(title + "\n" + Cases.NEAR_BOARD, new ReadOptions("board", false, false)))
                .singleElement()
                .satisfies(entry -> assertThat(entry.value()).isNotNull());
    }

    @Test
    void aCaseIsFoundByGuessAlthoughItIsLongerThanTheReaderCanLookAhead() throws IOException {
        int vertices = 1500;
        String hike = vertices + " 1 2 3\n" + ("a ".repeat(vertices - 1) + "a\n").repeat(vertices);
        String rest = "a a a\n" + hike;
        CaseReader reader = new CaseReader(ReadOptions.DEFAULT);
        Bookmark.Opening opening = new Bookmark.Opening("hike", "", null, -1);
        assertThat(reader.resumeByGuess(new ByteArrayInputStream(rest.getBytes(UTF_8)), opening, 100, 200))
                .isTrue();
        assertThat(reader.next().value().vertices()).isEqualTo(vertices);
    }
}
