package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a file, '/' is a line end. */
class AdvisorTest {
    private static final String CLEAN = "the whole file reads cleanly if you use ";

    private static String firstFault(String file, ReadOptions options) throws IOException {
        return Cases.read(file.replace('/', '\n'), options).stream()
                .flatMap(entry -> Stream.ofNullable(entry.fault()))
                .findFirst()
                .orElseThrow()
                .cause();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/0 1 3/5 2 6/4 7 8                        | --problem board
            2 3/1 2 3/4 5 0                            | --problem board
            1 2 3/4 5 6/7 8 0                          | --problem board
            1,2,3,4,5,6,7,8,x                          | --problem board
            x 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15      | --problem board
            0 1 2 3 4 5 6 8 7/1 2 3 4 5 6 7 8 0        | --problem board
            1 17/1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 0 | --problem board
            2/1 2 3 0/1 2 0 3                          | --problem board --skip-count
            1/3 1 2 3/r g b/g g b/b b b/0              | --skip-count
            1/0 1 2 3 4 5 6 7 8                        | --problem board --skip-count, or --skip-count
            """)
    void theErrorNamesEveryOptionThatReadsTheWholeFile(String file, String options) throws IOException {
        assertThat(firstFault(file, ReadOptions.DEFAULT)).endsWith(CLEAN + options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/0 1 3/5 2 6/4 7 8/3/1 1 3/5 2 6/4 7 8    | may be a count of cases, but then line
            2/3 1 2 3/r g b/g g b/b b b/0              | the count says 2 cases, and the file has 1
            2/1 1 1 1/a/1 1 1 2/a/0                    | line 4 is wrong too (vertex 2 is out of range
            1 2 3 0/1 2 3 3                            | expected
            """)
    void noOptionIsNamedIfALaterCaseIsWrongWithIt(String file, String cause) throws IOException {
        assertThat(firstFault(file, ReadOptions.DEFAULT)).contains(cause).doesNotContain("--");
    }

    @Test
    void aCountThatMayBeOneSaysOnceThatTheRestWentUnread() throws IOException {
        assertThat(firstFault("2/1 1 1 1/a/1 oops 1 1/a/0", ReadOptions.DEFAULT))
                .contains("line 4 is wrong too (expected")
                .endsWith("'oops'); the rest of the file went unread");
    }

    @Test
    void aBoardThatIsAlsoAPuzzleNeedsItsProblemNamed() throws IOException {
        assertThat(firstFault("0 1 3/5 2 6/4 7 8", ReadOptions.DEFAULT))
                .endsWith("if you use --problem puzzle, and " + CLEAN + "--problem board");
        assertThat(Cases.read("0\n1 2 3 4 5 6 7 8\n", ReadOptions.DEFAULT))
                .singleElement()
                .matches(
                        entry -> entry.value() != null && entry.problem().name().equals("puzzle"));
    }

    @Test
    void onlyTheStartOfAHugeFileIsTriedAndTheErrorSaysSo() throws IOException {
        String huge = ("1 2 3 0" + " ".repeat(1000) + "/").repeat(5000) + "1 1 1 1";

        assertThat(firstFault(huge, ReadOptions.DEFAULT))
                .endsWith("as far as it was tried, the file reads cleanly if you use --problem board");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                  | 3/1 2 3/4 5 6/7 8 0/ | as far as it was tried, the file reads cleanly if you use --problem board
            board | 1 2 3/4 5 6/7 8 0/   |
            board | 1 2 3 4 5 6 7 8 0/   |
            """)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWriterThatWaitsForItsAnswerGetsOne(String problem, String written, String advice) throws IOException {
        try (PipedInputStream pipe = new PipedInputStream();
                PipedOutputStream writer = new PipedOutputStream(pipe)) {
            // Without an option, the reader needs a fourth line to see that this is no puzzle.
            writer.write(
                    written.repeat(problem == null ? 2 : 1).replace('/', '\n').getBytes(UTF_8));
            CaseReader reader = new CaseReader(new ReadOptions(problem, false, false));
            reader.open(Text.ofPipe(pipe, () -> {}));
            Entry first = reader.next();

            if (advice != null) {
                assertThat(first.fault().cause()).endsWith(advice);
            } else {
                writer.write(written.replace('/', '\n').getBytes(UTF_8));
                writer.close();
                assertThat(reader.next().value()).isNotNull().isEqualTo(first.value());
                assertThat(reader.next()).isNull();
            }
        }
    }
}
