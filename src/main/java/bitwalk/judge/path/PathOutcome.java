package bitwalk.judge.path;

import java.util.Locale;

/** How a claimed solution compares with the truth. */
public enum PathOutcome {
    SHORTEST,
    LONGER,
    /** Legal, but it ends elsewhere than at the goal. */
    UNFINISHED,
    ILLEGAL,
    UNREADABLE,
    /** It calls a solvable case impossible. */
    GAVE_UP,
    /** It says so rightly. */
    IMPOSSIBLE;

    private final String text = name().toLowerCase(Locale.ROOT);

    /** As in the {@code outcome} column. */
    public String text() {
        return text;
    }

    public boolean isRight() {
        return this == SHORTEST || this == IMPOSSIBLE;
    }
}
