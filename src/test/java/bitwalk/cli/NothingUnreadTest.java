package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Cases;
import bitwalk.testing.Outcome;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a command can't read, it names. */
class NothingUnreadTest extends RunTestBase {
    private static final String POINTER =
            "version https://git-lfs.github.com/spec/v1\noid sha256:" + "ab".repeat(32) + "\nsize 900\n";

    private Outcome generateAvoidingTheSet() {
        return bitwalk("generate", "board", "--moves", 1, "--count", 1, "--avoid", set);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.csv", "b.jsonl", "b.json", "b.parquet", "b.jsonl.zst"})
    void aPointerInPlaceOfAShardIsAFinding(String name) throws IOException {
        write("a.csv", "input,output\n1 2 0 3,1\n");
        write(name, POINTER);
        assertThat(bitwalk("check", set, "--problem", "board").expect(1).out())
                .contains(name + ":1: it is a Git LFS pointer");
    }

    @Test
    void aPointerInPlaceOfATestOrItsAnswerIsAFinding() throws IOException {
        write("a.in", POINTER);
        write("b.in", Cases.PUZZLE);
        write("b.ans", POINTER);
        assertThat(bitwalk("check", set, "--update").expect(1).out())
                .contains("a.in:1: ", "b.ans: it is a Git LFS pointer");
        assertThat(set.resolve("b.ans")).hasContent(POINTER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"train.jsonl", "train.arrow", "train.zip", "train/_run.json"})
    void avoidRefusesWhatItWouldSkip(String name) throws IOException {
        write("test.jsonl", "{\"input\": \"1 2 3 4 5 6 7 0 8\"}\n");
        write("README.md", "# A set");
        write("dataset_info.json", "{}");
        assertThat(generateAvoidingTheSet().expect(0).out()).contains("Avoided:   1 case\n");

        write(name, "{\"board\": \"1 2 3 4 5 0 7 8 6\"}\n");
        assertThat(generateAvoidingTheSet().expect(2).err()).contains("--avoid can't read", "(train");
    }

    @Test
    void avoidRefusesRowsWithNoInputLateInALargeTable() throws IOException {
        write(
                "t.jsonl",
                "{\"input\": \"1 2 3 4 5 0 7 8 6\\n\"}\n".repeat(40_000) + "{\"board\": \"1 2 3 4 0 5 7 8 6\"}\n");
        assertThat(generateAvoidingTheSet().expect(2).err()).contains("--avoid can't read 1 row");
    }
}
