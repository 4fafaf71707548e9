package bitwalk.run.rows;

import org.jspecify.annotations.Nullable;

/** Collects what a contest solution would print for one file. */
public final class AnswerText {
    private final StringBuilder text = new StringBuilder();
    private boolean whole = true;

    /** A row with no case adds nothing, nor does a further row of the same case. */
    public void add(Row row) {
        if (row.number(Column.CASE_INDEX) != null && !row.isFurther()) {
            String answer = row.text(Column.ANSWER);
            whole &= answer != null;
            text.append(answer).append('\n');
        }
    }

    /** The answers since the last call; null if a case among them went unanswered. */
    public @Nullable String take() {
        String taken = whole ? text.toString() : null;
        text.setLength(0);
        whole = true;
        return taken;
    }
}
