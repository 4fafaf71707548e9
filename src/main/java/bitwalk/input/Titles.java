package bitwalk.input;

import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.List;

/** Skips the title and comment lines before a file's first case, and finds text after its last. */
final class Titles {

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
            boolean title = !tokens.hasDigitNext() && !isClaimed(tokens, lineStart, candidates);
            while (tokens.mark().offset() < Text.HEAD_BYTES && tokens.hasMoreOnLine()) {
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
            // A pinned reader sees only 4 MB ahead. Stop well before, so as not to take that for the file's end.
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
}
