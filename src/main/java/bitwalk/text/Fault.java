package bitwalk.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Why a case has no answer.
 *
 * @param tooLarge whether it is past a limit, rather than invalid
 */
public record Fault(long line, String cause, boolean tooLarge) {
    /** The remark on a fault after which a file can't be read on. */
    public static final String REST_UNREAD = "the rest of the file went unread";

    private static final Pattern LINE_AND_CAUSE = Pattern.compile(":(\\d{1,18}): (.*)", Pattern.DOTALL);

    public static Fault invalid(long line, String cause) {
        return new Fault(line, cause, false);
    }

    public static Fault pastLimit(long line, String cause) {
        return new Fault(line, cause, true);
    }

    public Fault adding(String remark) {
        return new Fault(line, cause + "; " + remark, tooLarge);
    }

    /** The message as compilers write theirs: {@code SOURCE:LINE: CAUSE}. */
    public String in(String source) {
        return source + ":" + line + ": " + cause;
    }

    /** For a text that has no name: {@code line LINE: CAUSE}. */
    public String withLine() {
        return "line " + line + ": " + cause;
    }

    /** The inverse of {@link #in}. Text of another form, as from a run that someone has edited, is all cause, on line 1. */
    public static Fault parse(String stored, String source, boolean tooLarge) {
        Matcher parts = LINE_AND_CAUSE.matcher(stored);
        return stored.startsWith(source)
                        && parts.region(source.length(), stored.length()).matches()
                ? new Fault(Long.parseLong(parts.group(1)), parts.group(2), tooLarge)
                : new Fault(1, stored, tooLarge);
    }
}
