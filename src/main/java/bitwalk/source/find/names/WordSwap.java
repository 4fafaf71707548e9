package bitwalk.source.find.names;

import bitwalk.storage.FileNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How an answer file's name comes from its input's: words such as {@code in} give way to words such as {@code out}.
 *
 * @param words for each input word, in lower case, the answer word as it is spelled
 * @param whole whether they stand alone, as in {@code a_in.txt} and unlike in {@code addin.txt}
 * @param packing the answer's final {@code .gz}, or empty
 */
public record WordSwap(Map<String, String> words, boolean whole, String packing) implements NameRule {
    private static final List<String> INPUT_WORDS = List.of("inputs", "input", "inp", "in");
    private static final List<String> ANSWER_WORDS =
            List.of("answers", "answer", "ans", "outputs", "output", "out", "sol");

    private static final String ANY =
            "(?i:" + String.join("|", INPUT_WORDS) + "|" + String.join("|", ANSWER_WORDS) + ")";
    private static final String HUMP = "(?<=[a-z])(?=[A-Z])";

    /** Group 1 is set if the word stands alone. */
    private static final Pattern WORD =
            Pattern.compile("(?:(?<![A-Za-z])|" + HUMP + ")(" + ANY + ")(?:(?![A-Za-z])|" + HUMP + ")|" + ANY);

    /** The same for all names that differ only in these words, in letter case and in a final {@code .gz}. */
    public static String key(String name) {
        return lower(WORD.matcher(FileNames.withoutGzip(name)).replaceAll("/"));
    }

    /** Null unless the names differ in nothing but letter case, packing, and input words that became answer words. */
    public static @Nullable WordSwap between(String input, String answer) {
        if (!key(input).equals(key(answer))) {
            return null;
        }
        List<MatchResult> before = wordsOf(input);
        List<MatchResult> after = wordsOf(answer);
        Map<String, String> words = new TreeMap<>();
        boolean whole = true;
        for (int i = 0; i < before.size(); i++) {
            String from = lower(before.get(i).group());
            String to = after.get(i).group();
            if (INPUT_WORDS.contains(from) && ANSWER_WORDS.contains(lower(to))) {
                words.put(from, to);
                whole &= before.get(i).group(1) != null;
            } else if (!from.equals(lower(to))) {
                return null;
            }
        }
        return new WordSwap(
                words, whole, answer.substring(FileNames.withoutGzip(answer).length()));
    }

    /** Each swap of one whole input word in this name, for an answer word in lower case, capitalised or in upper case. */
    public static List<WordSwap> usual(String name) {
        List<WordSwap> swaps = new ArrayList<>();
        for (String from : wholeWords(name, INPUT_WORDS)) {
            for (String to : ANSWER_WORDS) {
                for (String spelled : List.of(to, StringUtils.capitalize(to), to.toUpperCase(Locale.ROOT))) {
                    swaps.add(new WordSwap(Map.of(from, spelled), true, ""));
                }
            }
        }
        return swaps;
    }

    /** The swap for a set that shows none: the last whole input word becomes {@code out} or {@code output}. */
    public static @Nullable WordSwap byDefault(String name) {
        List<String> found = wholeWords(name, INPUT_WORDS);
        if (found.isEmpty()) {
            return null;
        }
        String from = found.get(found.size() - 1);
        return new WordSwap(Map.of(from, from.startsWith("input") ? "output" : "out"), true, "");
    }

    /** Null if the name lacks one of the words. Of a word that comes twice, the last is replaced. */
    @Override
    public @Nullable String applyTo(String input) {
        StringBuilder name = new StringBuilder(FileNames.withoutGzip(input));
        Map<String, String> left = new HashMap<>(words);
        List<MatchResult> found = wordsOf(input);
        for (int i = found.size() - 1; i >= 0; i--) {
            MatchResult word = found.get(i);
            String to = whole && word.group(1) == null ? null : left.remove(lower(word.group()));
            if (to != null) {
                name.replace(word.start(), word.end(), to);
            }
        }
        return left.isEmpty() ? name + packing : null;
    }

    public static boolean hasInputWord(String name) {
        return !wholeWords(name, INPUT_WORDS).isEmpty();
    }

    /** Those that stand alone, in lower case. */
    public static List<String> answerWords(String name) {
        return wholeWords(name, ANSWER_WORDS);
    }

    /** A quick test that is false only where no swap could have made the name or path. */
    public static boolean mayBeSwapped(String path) {
        String lower = lower(path);
        return lower.contains("out") || lower.contains("ans") || lower.contains("sol");
    }

    private static List<String> wholeWords(String name, List<String> among) {
        return wordsOf(name).stream()
                .filter(word -> word.group(1) != null)
                .map(word -> lower(word.group()))
                .filter(among::contains)
                .toList();
    }

    private static List<MatchResult> wordsOf(String name) {
        return WORD.matcher(name).results().toList();
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
