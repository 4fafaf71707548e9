package bitwalk.source.find.names;

import static java.util.Objects.requireNonNull;

import bitwalk.storage.FileNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How an answer's name comes from its input's: words such as {@code in} give way to words such as {@code out}.
 *
 * @param words for each input word, in lower case, the answer word as it is spelled
 * @param alone whether they stand alone, as in {@code a_in.txt} and unlike in {@code addin.txt}
 */
public record WordSwap(Map<String, String> words, boolean alone) {
    private static final List<String> INPUT_WORDS = List.of("inputs", "input", "inp", "in");
    private static final List<String> ANSWER_WORDS =
            List.of("answers", "answer", "ans", "outputs", "output", "out", "sol");
    private static final List<String> ALL_WORDS =
            Stream.concat(INPUT_WORDS.stream(), ANSWER_WORDS.stream()).toList();

    /** {@code text} is in lower case. */
    private record Word(String text, int start, int end, boolean alone) {}

    /** The same for all names that differ only in these words, and in a final {@code .gz}. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder(FileNames.withoutGzip(name));
        wordsOf(name).forEach(word -> key.replace(word.start, word.end, "/"));
        return key.toString();
    }

    /** Null unless the names differ in nothing but letter case, packing, and input words that became answer words. */
    public static @Nullable WordSwap between(String input, String answer) {
        if (!key(input).equalsIgnoreCase(key(answer))) {
            return null;
        }
        Iterator<Word> after = wordsOf(answer).iterator();
        Map<String, String> words = new HashMap<>();
        boolean alone = true;
        for (Word from : wordsOf(input)) {
            Word to = after.next();
            if (INPUT_WORDS.contains(from.text) && ANSWER_WORDS.contains(to.text)) {
                words.put(from.text, answer.substring(to.start, to.end));
                alone &= from.alone;
            } else if (!from.text.equals(to.text)) {
                return null;
            }
        }
        return new WordSwap(words, alone);
    }

    /** The name with each answer word, in lower case, capitalised and in upper case, for one of its input words. */
    public static List<String> usualSwaps(String name) {
        return inputWords(name).stream()
                .flatMap(from -> ANSWER_WORDS.stream()
                        .flatMap(to -> Stream.of(to, StringUtils.capitalize(to), to.toUpperCase(Locale.ROOT)))
                        .map(to -> requireNonNull(new WordSwap(Map.of(from, to), true).applyTo(name))))
                .toList();
    }

    /** Null if the name lacks one of the words. Of a word that comes twice, the last is replaced. */
    public @Nullable String applyTo(String input) {
        StringBuilder name = new StringBuilder(FileNames.withoutGzip(input));
        Map<String, String> left = new HashMap<>(words);
        for (Word word : wordsOf(input)) {
            if ((word.alone || !alone) && left.containsKey(word.text)) {
                name.replace(word.start, word.end, left.remove(word.text));
            }
        }
        return left.isEmpty() ? name.toString() : null;
    }

    /** Those that stand alone, in lower case, the last first. */
    public static List<String> inputWords(String name) {
        return standingAlone(name, INPUT_WORDS);
    }

    public static List<String> answerWords(String name) {
        return standingAlone(name, ANSWER_WORDS);
    }

    /** A quick test that is false only where no swap could have made the name or path. */
    public static boolean mayBeSwapped(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return lower.contains("out") || lower.contains("ans") || lower.contains("sol");
    }

    private static List<String> standingAlone(String name, List<String> among) {
        return wordsOf(name).stream()
                .filter(Word::alone)
                .map(Word::text)
                .filter(among::contains)
                .toList();
    }

    /** The last first. Where several start at one place, it takes the one that stands alone, or else the longest. */
    private static List<Word> wordsOf(String name) {
        List<Word> found = new ArrayList<>();
        for (int at = 0; at < name.length(); ) {
            Word best = null;
            for (String text : "iaosIAOS".indexOf(name.charAt(at)) < 0 ? List.<String>of() : ALL_WORDS) {
                if (name.regionMatches(true, at, text, 0, text.length())) {
                    int end = at + text.length();
                    Word word = new Word(text, at, end, isBreak(name, at) && isBreak(name, end));
                    best = best == null || (word.alone && !best.alone) ? word : best;
                }
            }
            if (best != null) {
                found.add(0, best);
            }
            at = best == null ? at + 1 : best.end;
        }
        return found;
    }

    /** Whether words part here, as they do in {@code a_in} and {@code testIn}. */
    private static boolean isBreak(String name, int at) {
        return at == 0
                || at == name.length()
                || !CharUtils.isAsciiAlpha(name.charAt(at - 1))
                || !CharUtils.isAsciiAlpha(name.charAt(at))
                || (Character.isLowerCase(name.charAt(at - 1)) && Character.isUpperCase(name.charAt(at)));
    }
}
