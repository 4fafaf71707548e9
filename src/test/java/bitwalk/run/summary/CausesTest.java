package bitwalk.run.summary;

import static bitwalk.testing.FindingRows.invalid;
import static bitwalk.testing.FindingRows.judged;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.judge.Judgement;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Verdict;
import bitwalk.spark.Packed;
import bitwalk.testing.FindingRows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CausesTest {
    private static List<String> described(Causes causes) {
        return causes.groups().stream()
                .map(group -> group.count() + " " + group.cause().kind() + " "
                        + group.examples().stream()
                                .map(row -> row.source() + "#" + row.number(Column.CASE_INDEX))
                                .toList())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.in        | vertex -12 is out of range                  | vertex N is out of range
            a.in        | needs 1,024 MB, or 1.5 times that           | needs N MB, or N times that
            a.in        | found 'it's',x'; the case's end             | found '…'; the case's end
            a.in        | found '''                                   | found '…'
            a.in        | row 1 is 'a', and row 2 is 'b c'            | row N is '…', and row N is '…'
            my set/a.in | can't read /x/my set/a.in: permission denied | can't read …: permission denied
            x/t.parquet | t.parquet is not Parquet                    | … is not Parquet
            e           | the file is empty                           | the file is empty
            a.in        | found 0; the rest of the file went unread   | found N
            """)
    void blanksWhatVariesInAMessage(String source, String message, String pattern) {
        assertThat(Cause.of(invalid(source, message)).pattern()).isEqualTo(pattern);
    }

    @Test
    void keepsARareCauseAmongManyAlikeWithExamplesFromDifferentSources() {
        List<Row> rows = new ArrayList<>();
        for (int i = 19_999; i >= 0; i--) {
            rows.add(judged((8 + i / 1000) + ".in", 1 + i % 1000, Verdict.WA));
        }
        rows.add(judged("1.in", 1, Verdict.AC));
        rows.add(invalid("z.in", "the file is empty"));
        assertThat(described(FindingRows.statistics(rows).causes()))
                .containsExactly("20000 WA [8.in#1, 9.in#1, 10.in#1]", "1 invalid [z.in#1]");
    }

    @Test
    void theFirstStrayAnswerOfAFileIsItsExample() {
        List<Row> rows = Stream.of(10, 9, 11)
                .map(line -> new Row()
                        .set(Column.SOURCE, "a.in")
                        .judged(new Judgement(Verdict.EXTRA, "1", null, "stored at a.ans:" + line)))
                .toList();
        assertThat(FindingRows.statistics(rows).causes().groups().get(0).examples())
                .extracting(row -> row.text(Column.DETAIL))
                .containsExactly("stored at a.ans:9");
    }

    @Test
    void tooManyCausesGiveTheSameTrueCountsHoweverTasksSplitThem() {
        Random random = new Random(1);
        List<Row> rows = new ArrayList<>(List.of(judged("w.in", 1, Verdict.WA)));
        for (int i = 0; i < 3000; i++) {
            rows.add(FindingRows.ofCause(random.nextInt(9) + ".in", random.nextInt(300)));
        }
        Map<Cause, Long> counts = rows.stream().collect(Collectors.groupingBy(Cause::of, Collectors.counting()));
        Causes whole = FindingRows.statistics(rows).causes();
        assertThat(whole.groups())
                .hasSize(Causes.MOST_CAUSES)
                .allSatisfy(group -> assertThat(group.count()).isEqualTo(counts.get(group.cause())));
        assertThat(described(whole)).contains("1 WA [w.in#1]");
        assertThat(whole.ungrouped()
                        + whole.groups().stream().mapToLong(Causes.Group::count).sum())
                .isEqualTo(rows.size());

        for (int size : List.of(150, 700, 2000)) {
            Collections.shuffle(rows, random);
            Statistics merged = new Statistics();
            for (int from = 0; from < rows.size(); from += size) {
                List<Row> task = rows.subList(from, Math.min(rows.size(), from + size));
                merged.merge(Packed.of(FindingRows.statistics(task)).get());
            }
            assertThat(described(merged.causes())).isEqualTo(described(whole));
            assertThat(merged.causes().ungrouped()).isEqualTo(whole.ungrouped());
        }
    }
}
