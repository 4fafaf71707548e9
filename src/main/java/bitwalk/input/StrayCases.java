package bitwalk.input;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.text.BadInputException;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;

/** Finds a case in text that should hold none: what follows an end mark, or a file of answers. */
public final class StrayCases {
    /** Text that a format can read this far is taken for a case. That also bounds the work for each line. */
    private static final int CONVINCING_BYTES = 4096;

    /** With one token on each line, a Hike shows its first colour within so many. */
    private static final int HEADER_TOKENS = 5;

    private StrayCases() {}

    public static boolean areIn(Text text) throws IOException {
        TokenReader tokens = new TokenReader(false);
        tokens.open(text.bytes(), Mark.START);
        return firstLine(tokens) > 0;
    }

    /** Reads on to the first line on which a case of any problem begins, and returns that. 0 if there is none. */
    static long firstLine(TokenReader tokens) throws IOException {
        while (tokens.hasNext()) {
            Mark start = tokens.pin();
            boolean found = false;
            if (!listFollows(tokens)) {
                for (Problem problem : Problems.all()) {
                    found |= caseBegins(tokens, start, problem.format());
                }
            }
            tokens.rewind(start);
            tokens.unpin();
            if (found) {
                return start.line();
            }
            while (tokens.hasMoreOnLine()) {
                tokens.word();
            }
        }
        return 0;
    }

    /** A list of answers, one on each line, may read as a case by chance. */
    private static boolean listFollows(TokenReader tokens) throws IOException {
        for (int i = 0; i < HEADER_TOKENS && tokens.hasNext(); i++) {
            boolean number = tokens.hasDigitNext();
            if ((tokens.word().length() == 1 && !number) || tokens.hasMoreOnLine()) {
                return false;
            }
        }
        return true;
    }

    /** A damaged case counts too, if its first line is plainly a header and the damage comes later. */
    private static boolean caseBegins(TokenReader tokens, Mark start, Format format) throws IOException {
        tokens.rewind(start);
        boolean header = format.affinity(Recognition.countNumbersOnLine(tokens)) > 1;
        tokens.rewind(start);
        Case value;
        try {
            value = format.read(tokens);
        } catch (BadInputException e) {
            value = null;
        }
        return (value != null && value.vertices() > 1)
                || (header && tokens.lastTokenLine() > start.line())
                || tokens.mark().offset() - start.offset() > CONVINCING_BYTES;
    }
}
