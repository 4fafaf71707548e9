package bitwalk.run.summary;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Row;
import bitwalk.solve.Verdict;
import bitwalk.testing.FindingRows;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoreTest {
    @Test
    void manyFoldersGiveTheSameExactGroupsHoweverTheRowsAreSplit() {
        List<Row> rows = IntStream.range(0, 300)
                .mapToObj(i ->
                        FindingRows.judged("group" + i % 100 + "/" + i + ".in", 1, i < 100 ? Verdict.WA : Verdict.AC))
                .collect(Collectors.toCollection(ArrayList::new));
        Score whole = new Score();
        rows.forEach(whole::add);
        Collections.shuffle(rows, new Random(1));
        Score merged = new Score();
        for (int first = 0; first < rows.size(); first += 60) {
            Score part = new Score();
            rows.subList(first, first + 60).forEach(part::add);
            merged.merge(part);
        }
        assertThat(merged.groups())
                .isEqualTo(whole.groups())
                .hasSize(41)
                .containsEntry("group39", Map.of(Verdict.AC, 2L, Verdict.WA, 1L))
                .containsEntry(Score.OTHER_GROUPS, Map.of(Verdict.AC, 120L, Verdict.WA, 60L));
    }
}
