package bitwalk.run.summary;

import bitwalk.text.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Some lines of a summary, each under its label. A label that is given again gets the new text, and one with no text is left out. */
public final class SummaryLines {
    public static final int MOST_EXAMPLES = 10;

    private final Map<String, StringBuilder> byLabel = new LinkedHashMap<>();
    private StringBuilder last = new StringBuilder();

    public SummaryLines line(String label, String content) {
        last = new StringBuilder(
                content.isEmpty() ? "" : StringUtils.rightPad(label, 11) + Printable.of(content) + "\n");
        byLabel.put(label, last);
        return this;
    }

    /** A line with the parts that aren't empty. */
    public SummaryLines list(String label, Stream<String> parts) {
        return line(label, parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(", ")));
    }

    /** An indented line below the last. */
    public SummaryLines item(String content) {
        last.append("  ").append(Printable.of(content)).append('\n');
        return this;
    }

    /** The first few, each on a line of its own. */
    public SummaryLines examples(List<String> items) {
        items.stream().limit(MOST_EXAMPLES).forEach(this::item);
        return this;
    }

    @Override
    public String toString() {
        return String.join("", byLabel.values());
    }
}
