package bitwalk.source.find.names;

import bitwalk.storage.FileNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How an answer file's name comes from its input's. It is read off one pair, and can then name the answer of another input. */
public sealed interface NameRule permits NameRule.Ending, NameRule.WholeName, WordSwap {
    /** Null if the rule can't apply to this input. */
    @Nullable
    String applyTo(String input);

    /** {@code x.ans} for {@code x.in}. The ending is spelled as it was found, with any {@code .gz}. */
    record Ending(String ending) implements NameRule {
        @Override
        public String applyTo(String input) {
            return stemOf(input) + ending;
        }
    }

    /** {@code x.in.ans}, which is written only where {@code x.ans} would be ambiguous. */
    record WholeName() implements NameRule {
        @Override
        public String applyTo(String input) {
            return input + ".ans";
        }
    }

    /** The {@link WordSwap#key keys} of all names that a rule can give this input's answer. */
    static List<String> keysFor(String input) {
        String stem = WordSwap.key(stemOf(input) + ".a");
        return Stream.of(
                        stem,
                        stem.substring(0, stem.length() - 1) + WordSwap.key("ans"),
                        WordSwap.key(input),
                        WordSwap.key(input + ".ans"))
                .distinct()
                .toList();
    }

    /** Null if no rule leads from the one to the other. */
    static @Nullable NameRule between(String input, String answer) {
        String stem = stemOf(input);
        if (Conventions.hasAnswerExtension(answer) && FileNames.stem(answer).equals(stem)) {
            return new Ending(answer.substring(stem.length()));
        }
        return answer.equals(input + ".ans") ? new WholeName() : WordSwap.between(input, answer);
    }

    /** What an ending is added to. The number of Polygon's {@code example.01} is part of it. */
    static String stemOf(String input) {
        return Conventions.isNumbered(input) ? FileNames.withoutGzip(input) : FileNames.stem(input);
    }

    /** {@code output07.txt} for {@code input07.txt}; null for a name that starts with no such word. */
    static @Nullable String outputName(String input) {
        for (Map.Entry<String, String> word :
                Map.of("input", "output", "Input", "Output", "INPUT", "OUTPUT").entrySet()) {
            if (input.startsWith(word.getKey())) {
                return word.getValue()
                        + FileNames.withoutGzip(input).substring(word.getKey().length());
            }
        }
        return null;
    }
}
