package bitwalk.problem.puzzle;

import bitwalk.problem.Case;
import bitwalk.problem.Format;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.text.BadInputException;
import bitwalk.text.TokenReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A line {@code M} or {@code N M}, then M edges, then the vertex of each piece. */
final class PuzzleFormat implements Format {
    private static final int MOST_IN_RUN = 256;

    private final PuzzleReader.LastGraph last = new PuzzleReader.LastGraph();

    @Override
    public int affinity(int numbersOnFirstLine) {
        return 1;
    }

    @Override
    public @Nullable Case read(TokenReader tokens) throws IOException, BadInputException {
        return new PuzzleReader(tokens, last).read();
    }

    /** {@link PuzzleReader} refuses nothing in a case of the contest's size and exact layout. */
    @Override
    public long skip(TokenReader tokens) throws IOException, BadInputException {
        int n = PuzzleCase.CONTEST_VERTICES;
        int edges = tokens.number("the number of edges");
        if (edges < 0 || edges > Graph.mostEdges(n)) {
            return 0;
        }
        byte[] digits = new byte[2 * edges + n];
        boolean tidy = (edges == 0 || tokens.digitLines(digits, edges, 2, n)) && tokens.digitLines(digits, 1, n - 1, n);
        return tidy ? PuzzleCase.CONTEST_EFFORT : 0;
    }

    @Override
    public Run skipRun(TokenReader tokens, long limit) {
        int cases = tokens.skipDigitGraphs(MOST_IN_RUN, limit);
        return new Run(cases, (long) cases * PuzzleCase.CONTEST_EFFORT);
    }
}
