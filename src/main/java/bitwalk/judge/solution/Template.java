package bitwalk.judge.solution;

import bitwalk.process.ShellWords;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A shell command with words in braces to fill in. The shell's own <code>${name}</code> is left alone.
 *
 * @param values for each word that is known so far, the arguments that it stands for
 */
record Template(String text, Map<String, List<String>> values) implements Serializable {
    private static final Pattern WORD = Pattern.compile("(?<!\\$)\\{([a-z]+)}");

    Template(String text) {
        this(text, Map.of());
    }

    List<String> words() {
        return WORD.matcher(text).results().map(word -> word.group(1)).toList();
    }

    Template with(String word, String argument) {
        return with(word, List.of(argument));
    }

    Template with(String word, List<String> arguments) {
        Map<String, List<String>> more = new HashMap<>(values);
        more.put(word, List.copyOf(arguments));
        return new Template(text, more);
    }

    /** The command, in one pass, so that braces in a file's name stay as they are. */
    String filled() {
        return WORD.matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(
                        Objects.requireNonNull(values.get(word.group(1)), word.group()).stream()
                                .map(ShellWords::quoted)
                                .collect(Collectors.joining(" "))));
    }
}
