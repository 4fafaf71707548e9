package bitwalk.judge.path;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The text of an answer as words, without its punctuation. A word of letters has become a word for each, and so have words and arrows that name a way.
 *
 * @param listed whether it begins like a list, and so not with a count
 */
record MoveWords(List<String> words, boolean listed) {
    static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    static final Pattern PAIR = Pattern.compile("\\d{1,9}:\\d{1,9}");
    static final Pattern WAY = Pattern.compile("[UDLR]");

    private static final String ARROWS = "\u2191\u2193\u2190\u2192\u2B06\u2B07\u2B05\u27A1";
    private static final Pattern WORD =
            Pattern.compile("\\d+:\\d+|((?<![\\p{L}\\d>-])[-\u2212]1(?!\\d)|\\d+)(?:\\.0+(?!\\d))?|\\p{L}+|(?s:.)");
    private static final Pattern LETTERS = Pattern.compile("(?i)[udlr]+");
    private static final Set<String> NAMED_WAYS = Set.of("up", "down", "left", "right");

    /** What a list of moves may have around them, and what prose and Markdown have besides. */
    private static final String OF_LISTS = " \t\r\n\u000B\f,;[]()'\"\uFE0F";

    private static final String OF_PROSE = OF_LISTS + ".!?:*_`~#<>|{}$=/+-\u2013\u2014\u2018\u2019\u201C\u201D\u2022";
    private static final Pattern MARKUP = Pattern.compile(
            "(?m)^ ?```\\w+$|^[ *]*\\d+[.)]\\** (?=\\S)|(?<![\\d:])\\d+[.)] (?=\\p{L})|(?<=\\d )(?i:moves?|steps?)\\b|(?<=[\\p{L}\\d]) ?\u2192 ?(?=[\\p{L}\\d])");

    /** Unless it is {@code inProse}, anything but a list's punctuation stays, as a word. */
    static MoveWords of(String text, boolean inProse) {
        List<String> words = new ArrayList<>();
        for (Matcher found = WORD.matcher(inProse ? MARKUP.matcher(text).replaceAll(" ") : text); found.find(); ) {
            String word = requireNonNullElse(found.group(1), found.group());
            if (NAMED_WAYS.contains(word.toLowerCase(Locale.ROOT))
                    || LETTERS.matcher(word).matches()) {
                String letters = word.toUpperCase(Locale.ROOT);
                letters.chars()
                        .limit(LETTERS.matcher(word).matches() ? letters.length() : 1)
                        .forEach(letter -> words.add(Character.toString(letter)));
            } else if (word.length() == 1 && ARROWS.contains(word)) {
                words.add(String.valueOf("UDLR".charAt(ARROWS.indexOf(word) % 4)));
            } else if (word.length() > 1 || !(inProse ? OF_PROSE : OF_LISTS).contains(word)) {
                words.add(word.replace('\u2212', '-'));
            }
        }
        return new MoveWords(
                words,
                StringUtils.startsWithAny(text.strip(), "[", "(") && !text.matches("(?s)\\s*\\(\\d+[^,]*\\).*\\w.*"));
    }

    /** The number that it begins with, or -1. */
    int count() {
        return !listed && !words.isEmpty() && NUMBER.matcher(words.get(0)).matches()
                ? Integer.parseInt(words.get(0))
                : -1;
    }

    boolean areAll(Pattern kind) {
        return words.stream().allMatch(kind.asMatchPredicate());
    }
}
