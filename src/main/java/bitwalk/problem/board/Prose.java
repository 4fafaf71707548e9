package bitwalk.problem.board;

import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.regex.Pattern;

/** Tells the titles and remarks around boards from the boards' own lines. */
final class Prose {
    private static final Pattern TILE = Pattern.compile("\\d+|[xX_]");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    /** Not a spreadsheet's {@code #N/A} or {@code #REF!} in place of a tile. */
    private static final Pattern COMMENT = Pattern.compile("//|#(?![A-Z])");

    private Prose() {}

    /** Text is a comment, or has no tile, or has a word and is no more than half tiles. All else may be a damaged board. */
    static boolean isOnLine(TokenReader tokens) throws IOException {
        String first = tokens.word();
        if (COMMENT.matcher(first).lookingAt()) {
            return true;
        }
        int tiles = 0;
        int others = 0;
        boolean hasWord = false;
        for (String word = first; word != null; word = tokens.hasMoreOnLine() ? tokens.word() : null) {
            for (String field : Line.fieldsOf(word)) {
                boolean isWord = WORD.matcher(field).find();
                hasWord |= isWord;
                if (!isWord && TILE.matcher(field).find()) {
                    tiles++;
                } else {
                    others++;
                }
            }
        }
        return tiles <= (hasWord ? others : 0);
    }
}
