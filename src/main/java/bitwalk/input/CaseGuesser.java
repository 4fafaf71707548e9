package bitwalk.input;

import bitwalk.problem.Format;
import bitwalk.text.BadInputException;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;

/**
 * Guesses where a case begins in mid-file: on the first line from which the format can read a few cases, each starting a
 * line. So it serves any format. A wrong guess costs only time, since nothing is taken from a guess until a reader that
 * came from the file's start has arrived at the same place.
 */
final class CaseGuesser {
    private static final int TRIAL_CASES = 3;

    private CaseGuesser() {}

    /** Moves to the guess, on a later line than the current one. False if there is none up to the offset {@code limit}. */
    static boolean moveToCase(TokenReader tokens, Format format, long limit) throws IOException {
        while (tokens.hasNext() && tokens.mark().offset() <= limit) {
            if (tokens.atLineStart() && casesFollow(tokens, format)) {
                return true;
            }
            tokens.word();
        }
        return false;
    }

    private static boolean casesFollow(TokenReader tokens, Format format) throws IOException {
        Mark start = tokens.pin();
        try {
            for (int i = 0; i < TRIAL_CASES && tokens.hasNext(); i++) {
                if (!tokens.atLineStart()) {
                    return false;
                }
                format.read(tokens);
                tokens.takeFlaw();
            }
            return true;
        } catch (BadInputException e) {
            // A pinned reader sees only 4 MB ahead, so a large case may seem cut off. That doesn't count against the
            // guess.
            return !tokens.hasNext();
        } finally {
            tokens.rewind(start);
            tokens.unpin();
        }
    }
}
