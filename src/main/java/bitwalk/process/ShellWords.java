package bitwalk.process;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes and finds the words of a shell command. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    /** A quoted or a bare word. */
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"([^\"]*)\"|([^\\s'\";&|<>()=:]+)");

    private ShellWords() {}

    /** The text as one word, in quotes only where it needs them. */
    public static String quoted(String text) {
        return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** The words that may name files, without their quotes. */
    static Stream<String> in(String command) {
        return WORD.matcher(command)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
    }
}
