package bitwalk.problem.board;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.text.BadInputException;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Boards in any {@link Layout}, perhaps with text after the last.
 *
 * @param layout null until a file has shown it
 */
record BoardFormat(Goal goal, @Nullable Layout layout) implements Format {
    @Override
    public @Nullable Case read(TokenReader tokens) throws IOException, BadInputException {
        if (!hasNext(tokens)) {
            throw tokens.unexpected("a board");
        }
        return BoardReader.read(tokens, layout == null ? Layout.of(tokens) : layout, goal);
    }

    @Override
    public boolean hasNext(TokenReader tokens) throws IOException {
        return Line.follows(tokens);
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

    @Override
    public boolean claimsLine(TokenReader tokens) throws IOException {
        return !Prose.isOnLine(tokens);
    }
}
