package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.text.BadInputException;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Boards in any {@link Layout}, perhaps with text after the last.
 *
 * @param layout null until a file has shown it
 */
record BoardFormat(Goal goal, @Nullable Layout layout) implements Format {
    private static final Pattern TILES = Pattern.compile("[\\dxX_,]+");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    @Override
    public @Nullable Case read(TokenReader tokens) throws IOException, BadInputException {
        if (!tokens.hasNext()) {
            throw tokens.unexpected("a board");
        }
        return BoardReader.read(tokens, layout == null ? Layout.of(tokens) : layout, goal);
    }

    @Override
    public String layoutOf(TokenReader tokens) throws IOException {
        return Layout.of(tokens).name();
    }

    @Override
    public Format inLayout(String name) {
        return new BoardFormat(goal, Layout.valueOf(name));
    }

    @Override
    public int affinity(int numbersOnFirstLine) {
        return 0;
    }

    @Override
    public boolean allowsManyCases() {
        return true;
    }

    @Override
    public boolean allowsTrailingText() {
        return true;
    }

    /** Text is a comment, or has a word and is no more than half tiles. Anything else may be a damaged board. */
    @Override
    public boolean claimsLine(TokenReader tokens) throws IOException {
        String first = tokens.word();
        if (first.startsWith("#") || first.startsWith("//")) {
            return false;
        }
        int tilesAhead = 0;
        boolean hasWord = false;
        for (String word = first; word != null; word = tokens.hasMoreOnLine() ? tokens.word() : null) {
            tilesAhead += TILES.matcher(word).matches() ? 1 : -1;
            hasWord |= WORD.matcher(word).find();
        }
        return !hasWord || tilesAhead > 0;
    }
}
