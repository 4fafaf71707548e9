package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How generated cases are put into contest files. Cases and files count from 0.
 *
 * @param sizes how many cases each file has; the list repeats
 * @param layout see {@link bitwalk.problem.Format#layouts}; empty for the contest's own
 * @param shares null unless the cases are dealt to splits
 */
public record Filing(
        List<Integer> sizes, String layout, @Nullable Shares shares) {
    /** Most files have several cases. The others show how long each profile takes, since no mix has a multiple of 11 turns. */
    public static final List<Integer> MIXED = List.of(4, 1, 6);

    public static Filing of(int casesPerFile) {
        return new Filing(List.of(casesPerFile), "", null);
    }

    public int mostCases() {
        return Collections.max(sizes);
    }

    long firstCase(long file) {
        return file / sizes.size() * casesBefore(sizes.size()) + casesBefore((int) (file % sizes.size()));
    }

    long fileOf(long index) {
        long file = index / casesBefore(sizes.size()) * sizes.size();
        while (firstCase(file + 1) <= index) {
            file++;
        }
        return file;
    }

    /** Appends a case as its file has it. */
    void write(Problem problem, Case posed, StringBuilder text) {
        if (layout.isEmpty()) {
            posed.write(text);
        } else {
            text.append(problem.format().writeIn(layout, posed, mostCases() > 1));
        }
    }

    int lines(Problem problem, Case posed) {
        return layout.isEmpty()
                ? posed.lines()
                : StringUtils.countMatches(problem.format().writeIn(layout, posed, mostCases() > 1), '\n');
    }

    private long casesBefore(int file) {
        long cases = 0;
        for (int i = 0; i < file; i++) {
            cases += sizes.get(i);
        }
        return cases;
    }
}
