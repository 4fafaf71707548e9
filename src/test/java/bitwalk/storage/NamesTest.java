package bitwalk.storage;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.AnswerNames;
import bitwalk.source.ContestFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void naturalOrderPutsTwoBeforeTen() {
        List<String> sorted = List.of("1", "02", "2", "10", "a", "a2", "a2b", "a10", "a99999999999999999999", "b");
        List<String> reversed = new ArrayList<>(sorted);
        Collections.reverse(reversed);
        assertThat(reversed.stream().sorted(NaturalOrder::compare)).containsExactlyElementsOf(sorted);
    }

    @Test
    void noTwoSourcesShareAnAnswerFile() {
        assertThat(answerNames(
                        "file:",
                        List.of("a.in", "a.txt", "a.in.txt", "b.in.gz", "c.in", "c.ans/d", "z.zip/../../e.in", "f:g")))
                .containsExactly(
                        "a.in.ans",
                        "a.txt.ans",
                        "a.in.txt.ans",
                        "b.ans",
                        "c.in.ans",
                        "c.ans/d.ans",
                        "z.zip/__/__/e.ans",
                        "f:g.ans");
        assertThat(answerNames("hdfs://host", List.of("f:g", "f%3Ag"))).containsExactly("f%3Ag.ans", "f%3Ag~2.ans");
    }

    private static List<String> answerNames(String root, List<String> sources) {
        List<ContestFile.Name> files =
                sources.stream().map(ContestFile.Name::new).toList();
        return files.stream()
                .map(AnswerNames.assign(new Location(root, "/run"), files)::of)
                .toList();
    }
}
