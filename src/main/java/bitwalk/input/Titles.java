package bitwalk.input;

import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Skips the title and comment lines before a file's first case, and finds text after its last. */
final class Titles {
    private static final Set<String> HEADINGS = Set.of(
            "input", "inputs", "sample", "example", "test", "tests", "case", "cases", "copy", "stdin", "data", "hike",
            "puzzle");

    private static final int MOST_TRAILING_BYTES = 1 << 20;

    private Titles() {}

    /**
     * Stops at the first line that may belong to a case, damaged or not. Throws if that line or one before it shows
     * that the file is no plain text. Later lines have no say, since on a pipe they may not have been written yet.
     *
     * @return the last line skipped, or 0
     */
    static long skip(TokenReader tokens, Text file, List<Problem> candidates) throws IOException, BadInputException {
        long lastSkipped = 0;
        while (tokens.hasNext()) {
            Mark lineStart = tokens.pin();
            boolean title = !tokens.hasDigitNext() && !isClaimed(tokens, lineStart, candidates) && isTitle(tokens);
            while (tokens.mark().offset() < Peeked.HEAD_BYTES && tokens.hasMoreOnLine()) {
                tokens.word();
            }
            tokens.unpin();
            String kind = file.kindUnlessText(tokens.mark().offset());
            if (kind != null) {
                throw new BadInputException(Fault.invalid(1, "the file is " + kind));
            }
            if (!title) {
                tokens.rewind(lineStart);
                break;
            }
            while (tokens.hasMoreOnLine()) {
                tokens.word();
            }
            lastSkipped = tokens.line();
        }
        return lastSkipped;
    }

    /** Whether the format claims no line from here to the end of the file. Leaves the reader where it was. */
    static boolean onlyTextRemains(TokenReader tokens, Format format) throws IOException {
        if (!format.allowsTrailingText() || tokens.hasDigitNext()) {
            return false;
        }
        Mark start = tokens.pin();
        boolean text = true;
        while (text && tokens.hasNext()) {
            // Far from the pin, the file would only seem to end.
            text = !format.claimsLine(tokens) && tokens.mark().offset() - start.offset() < MOST_TRAILING_BYTES;
            while (text && tokens.hasMoreOnLine()) {
                tokens.word();
            }
        }
        tokens.rewind(start);
        tokens.unpin();
        return text;
    }

    private static boolean isClaimed(TokenReader tokens, Mark lineStart, List<Problem> candidates) throws IOException {
        boolean claimed = false;
        for (Problem problem : candidates) {
            claimed |= problem.format().claimsLine(tokens);
            tokens.rewind(lineStart);
        }
        return claimed;
    }

    private static boolean isTitle(TokenReader tokens) throws IOException {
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
