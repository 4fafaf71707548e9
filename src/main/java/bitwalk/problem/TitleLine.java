package bitwalk.problem;

import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;

/** Tells a title or a comment from the line of a damaged contest case, whose rows are numbers or single letters. */
final class TitleLine {
    private static final Set<String> HEADINGS = Set.of(
            "input", "inputs", "sample", "example", "test", "tests", "case", "cases", "copy", "stdin", "data", "hike",
            "puzzle");

    private TitleLine() {}

    /** Reads to the end of the line. */
    static boolean isNext(TokenReader tokens) throws IOException {
        String first = tokens.word();
        int words = 1;
        boolean singleCharacters = first.length() == 1;
        boolean letters = first.codePoints().anyMatch(Character::isLetter);
        boolean digits = first.codePoints().anyMatch(Character::isDigit);
        for (; tokens.hasMoreOnLine(); words++) {
            String word = tokens.word();
            singleCharacters &= word.length() == 1;
            letters |= word.codePoints().anyMatch(Character::isLetter);
            digits |= word.codePoints().anyMatch(Character::isDigit);
        }
        if (first.startsWith("#") || first.startsWith("//")) {
            // "# 7" is a comment, and "# a #" may be a row whose first colour is '#'.
            return !singleCharacters || words <= 2;
        }
        if (singleCharacters || Character.isDigit(first.codePointAt(0)) || (digits && !letters)) {
            return false;
        }
        return words > 1 || !looksLikeRowWithoutBlanks(first);
    }

    private static boolean looksLikeRowWithoutBlanks(String word) {
        boolean oneCase =
                word.chars().allMatch(c -> c >= 'a' && c <= 'z') || word.chars().allMatch(c -> c >= 'A' && c <= 'Z');
        return oneCase && !HEADINGS.contains(word.toLowerCase(Locale.ROOT));
    }
}
