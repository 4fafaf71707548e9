package bitwalk.problem.board.text;

import static java.util.Objects.requireNonNull;

import bitwalk.text.Fault;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that have fields, from where a reader stands, counted from 0. Closing puts the reader back, or behind those that were kept. */
final class Lines implements AutoCloseable {
    private final TokenReader tokens;
    private final List<Line> known = new ArrayList<>();
    private final @Nullable Fault earlierFlaw;
    private Mark resume;

    Lines(TokenReader tokens) {
        this.tokens = tokens;
        this.earlierFlaw = tokens.takeFlaw();
        this.resume = tokens.pin();
    }

    /** Null past the end of the file. On a pipe it waits. */
    @Nullable
    Line get(int index) throws IOException {
        while (index >= known.size() && tokens.hasNext()) {
            Line line = Line.read(tokens);
            if (!line.fields().isEmpty()) {
                known.add(line);
            }
        }
        return index < known.size() ? known.get(index) : null;
    }

    /** Whether the lines before this one are all that a pipe's writer has to say for now. It may be waiting for their answer. */
    boolean pauseAt(int index) throws IOException {
        return known.size() == index && tokens.fallsSilent();
    }

    /** Whether the file's boards end before this line. */
    boolean endAt(int index) throws IOException {
        Line line = get(index);
        return line == null || line.isProse();
    }

    /** Whether the boards end before this line, or it stands farther from the one before than the rows that begin at {@code first} do. */
    boolean breakAt(int index, int first) throws IOException {
        return endAt(index) || stepTo(index) > stepTo(first + 1);
    }

    /** 1 if no empty line is before it. It must exist. */
    long stepTo(int index) throws IOException {
        return requireNonNull(get(index)).number()
                - requireNonNull(get(index - 1)).number();
    }

    void keep(int count) {
        resume = known.get(count - 1).end();
    }

    @Override
    public void close() {
        tokens.rewind(resume);
        tokens.unpin();
        tokens.flaw(earlierFlaw);
    }
}
