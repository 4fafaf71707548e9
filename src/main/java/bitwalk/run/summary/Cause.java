package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.text.Fault;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What findings that are alike have in common. */
public sealed interface Cause {
    /** Verdicts first, and then short messages, since a long one is likelier to hold text that varies. */
    Comparator<Cause> ORDER = Comparator.comparingInt(
                    (Cause cause) -> cause.pattern().length())
            .thenComparing(Cause::pattern)
            .thenComparing(Cause::kind)
            .thenComparing(cause -> cause instanceof Judged judged ? String.valueOf(judged.solution) : "");

    /** The verdict or the status, as in the run's rows. */
    String kind();

    /** A fault's message with the numbers, quoted tokens and files' names blanked. Empty for a verdict. */
    String pattern();

    /** The row must be a finding. */
    static Cause of(Row row) {
        Fault fault = row.fault();
        return fault == null
                ? new Judged(requireNonNull(row.verdict()), row.text(Column.SOLUTION))
                : Unanswered.of(fault, row.source());
    }

    record Judged(Verdict verdict, @Nullable String solution) implements Cause {
        @Override
        public String kind() {
            return verdict.name();
        }

        @Override
        public String pattern() {
            return "";
        }
    }

    record Unanswered(String kind, String pattern) implements Cause {
        /** An apostrophe opens no quote. A token has no blank but may hold quotes, so its last quote closes it. */
        private static final Pattern QUOTED = Pattern.compile("(?<!\\w)'(?:\\S*|[^']*)'");

        private static final Pattern FILE = Pattern.compile("(?<![^\\s(])[^\\s(]*(?:/|\\.[A-Za-z])[^\\s:;,)]*");
        private static final Pattern NUMBER = Pattern.compile("(?:(?<!\\w)-)?\\d+(?:[.,]\\d+)*+");

        /** This follows from where in its file a fault stands, and says nothing of the cause. */
        private static final String REST_UNREAD = "; " + Fault.REST_UNREAD;

        private static Unanswered of(Fault fault, String source) {
            String text = QUOTED.matcher(fault.cause().replace(REST_UNREAD, "")).replaceAll("'…'");
            // FILE stops at a blank, which the source's own name may hold. A name such as "1" could be any word.
            text = FILE.matcher(source).find() ? text.replace(source, "…") : text;
            text = NUMBER.matcher(FILE.matcher(text).replaceAll("…")).replaceAll("N");
            return new Unanswered((fault.tooLarge() ? Status.TOO_LARGE : Status.INVALID).text(), text);
        }
    }
}
