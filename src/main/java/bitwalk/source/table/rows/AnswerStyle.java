package bitwalk.source.table.rows;

import java.util.Arrays;
import java.util.List;

/** How a table's stored answers are mostly written, so that new ones can look like them. */
public final class AnswerStyle {
    /** On a tie the first wins, which is what a contest solution prints. */
    private static final List<String> ENDINGS = List.of("\n", "\r\n", "");

    private final long[] endings = new long[ENDINGS.size()];
    private long numbers;

    void add(byte[] answer, boolean number) {
        int last = answer.length - 1;
        endings[answer[last] != '\n' ? 2 : last > 0 && answer[last - 1] == '\r' ? 1 : 0]++;
        numbers += number ? 1 : 0;
    }

    long count() {
        return Arrays.stream(endings).sum();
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
