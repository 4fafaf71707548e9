package bitwalk.source.table.rows;

import java.util.Arrays;
import java.util.List;

/** How a table's stored answers are mostly written, so that new ones can look like them. */
public final class AnswerStyle {
    /** On a tie the first wins, which is what a contest solution prints. */
    private static final List<String> ENDINGS = List.of("\n", "\r\n", "");

    private final long[] endings = new long[ENDINGS.size()];
    private long numbers;

    /** {@code times} is more than 1 for a sample. */
    void add(byte[] answer, boolean number, int times) {
        int last = answer.length - 1;
        endings[answer[last] != '\n' ? 2 : last > 0 && answer[last - 1] == '\r' ? 1 : 0] += times;
        numbers += number ? times : 0;
    }

    /** Whether most of so many tests have an answer, and all of those are text with one ending. */
    boolean isUniformIn(long tests) {
        return numbers == 0 && 2 * count() > tests && Math.max(endings[0], Math.max(endings[1], endings[2])) == count();
    }

    long count() {
        return endings[0] + endings[1] + endings[2];
    }

    public void merge(AnswerStyle other) {
        Arrays.setAll(endings, i -> endings[i] + other.endings[i]);
        numbers += other.numbers;
    }

    /** What follows a test's last answer. */
    public String ending() {
        int best = 0;
        for (int i = 1; i < endings.length; i++) {
            best = endings[i] > endings[best] ? i : best;
        }
        return ENDINGS.get(best);
    }

    /** Whether they are JSON numbers, all of them. */
    public boolean isNumeric() {
        return numbers > 0 && numbers == count();
    }
}
