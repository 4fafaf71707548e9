package bitwalk.judge;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * How tokens are compared, in the terms of Kattis's default output validator.
 *
 * @param absolute with {@code relative}, the error that a number may have; negative if it must be spelled as ours is
 */
public record ValidatorFlags(boolean ignoreCase, boolean exactSpace, double absolute, double relative)
        implements Serializable {
    public static final ValidatorFlags EXACT_TOKENS = new ValidatorFlags(false, false, -1, -1);

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    /** Flags that it doesn't know go to {@code unknown}. */
    public static ValidatorFlags parse(String text, IOConsumer<String> unknown) throws IOException {
        List<String> words = List.of(StringUtils.split(text));
        double absolute = -1;
        double relative = -1;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            double tolerance = flag.matches("float(_absolute|_relative)?_tolerance") && rest.hasNext()
                    ? NumberUtils.toDouble(rest.next(), -1)
                    : -1;
            if (tolerance >= 0) {
                absolute = flag.contains("relative") ? absolute : tolerance;
                relative = flag.contains("absolute") ? relative : tolerance;
            } else if (!flag.matches("case_sensitive|space_change_sensitive")) {
                unknown.accept(flag);
            }
        }
        return new ValidatorFlags(
                !words.contains("case_sensitive"), words.contains("space_change_sensitive"), absolute, relative);
    }

    public ValidatorFlags ignoringCase() {
        return new ValidatorFlags(true, exactSpace, absolute, relative);
    }

    /** Only the letters of ASCII match in either case. */
    public boolean accepts(String got, String ours) {
        if (got.equals(ours) || (ignoreCase && got.equalsIgnoreCase(ours) && StringUtils.isAsciiPrintable(got))) {
            return true;
        }
        return Math.max(absolute, relative) >= 0
                && NUMBER.matcher(got).matches()
                && NUMBER.matcher(ours).matches()
                && Math.abs(Double.parseDouble(got) - Double.parseDouble(ours))
                        <= Math.max(absolute, relative < 0 ? -1 : relative * Math.abs(Double.parseDouble(ours)));
    }

    /** As {@link #parse} reads them. */
    public String text() {
        return ((ignoreCase ? "" : " case_sensitive")
                        + (exactSpace ? " space_change_sensitive" : "")
                        + (absolute < 0 ? "" : " float_absolute_tolerance " + absolute)
                        + (relative < 0 ? "" : " float_relative_tolerance " + relative))
                .strip();
    }
}
