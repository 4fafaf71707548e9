package bitwalk.report;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Row;
import bitwalk.testing.FindingRows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CauseListTest {
    /** Each cause has three findings, in three files. */
    private static CauseList listOf(int causes) {
        List<Row> rows = IntStream.range(0, 3 * causes)
                .mapToObj(i -> FindingRows.ofCause(i + ".in", i / 3))
                .toList();
        return CauseList.of(FindingRows.statistics(rows).causes());
    }

    @Test
    void aFewCausesAreAllOpenAndDoNotRepeatTheirTitles() {
        CauseList list = listOf(4);
        assertThat(list.listed()).hasSize(4).allMatch(CauseList.Group::open);
        assertThat(list.listed().get(0).title()).isEqualTo("cause aa");
        assertThat(list.listed().get(0).examples())
                .extracting(CauseList.Example::detail)
                .containsExactly("", "", "");
        assertThat(list.foldedTitle()).isNull();
        assertThat(list.unlisted()).isNull();
    }

    @Test
    void manyCausesAreFoldedAndTheRestAreCounted() {
        CauseList list = listOf(102);
        assertThat(list.listed()).hasSize(10).filteredOn(CauseList.Group::open).hasSize(4);
        assertThat(list.folded()).hasSize(90);
        assertThat(list.foldedTitle()).isEqualTo("90 more causes, with 270 findings");
        assertThat(list.unlisted())
                .isEqualTo("There are more causes than these 100. The run's rows have 6 more findings.");
    }
}
