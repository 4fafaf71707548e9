package bitwalk.job.stress;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.judge.Attempt;
import bitwalk.judge.Judgement;
import bitwalk.process.Usage;
import bitwalk.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GradesTest {
    @Test
    void manyFoldersGiveTheSameExactGroupsHoweverTheFilesAreSplit() {
        List<Integer> files = IntStream.range(0, 300).boxed().collect(Collectors.toCollection(ArrayList::new));
        Grades whole = gradesOf(files);
        Collections.shuffle(files, new Random(1));
        Grades merged = new Grades();
        for (int first = 0; first < files.size(); first += 60) {
            merged.merge(gradesOf(files.subList(first, first + 60)));
        }
        assertThat(merged.groups())
                .isEqualTo(whole.groups())
                .hasSize(41)
                .containsEntry("group39", Map.of(Verdict.AC, 2L, Verdict.WA, 1L))
                .containsEntry(Grades.OTHER_GROUPS, Map.of(Verdict.AC, 120L, Verdict.WA, 60L));
        assertThat(merged.passed).isEqualTo(200);
    }

    private static Grades gradesOf(List<Integer> files) {
        Grades grades = new Grades();
        for (int file : files) {
            Judgement judgement =
                    new Judgement(file < 100 ? Verdict.WA : Verdict.AC, null, new Usage(file, null, null), null);
            grades.add(
                    file + ".in", List.of("group" + file % 100), new Attempt("", new byte[0], List.of(judgement), 0));
        }
        return grades;
    }
}
