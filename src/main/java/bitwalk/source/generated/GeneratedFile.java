package bitwalk.source.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.input.UnreadableException;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.source.ContestFile;
import bitwalk.source.StoredAnswers;
import bitwalk.source.generated.draws.CaseSequence.CaseMaker;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A contest file whose cases are made as they are read, or all at once if its content is asked for. */
final class GeneratedFile implements ContestFile {
    private final Filing filing;
    private final Name name;
    private final long firstCase;
    private final boolean endsFile;
    private final Problem problem;
    private final CaseMaker maker;
    private final long first;
    private final long end;
    private final Worker worker;
    private final Queue<Case> made = new ArrayDeque<>();
    private @Nullable String text;
    private long given;
    private long line;

    /** The piece lies within one file. */
    GeneratedFile(GeneratedSplit piece, CaseMaker maker, Worker worker) {
        this.filing = piece.set().filing();
        long file = filing.fileOf(piece.first());
        this.name = Generator.name(file);
        this.firstCase = piece.first() - filing.firstCase(file) + 1;
        this.endsFile = piece.endsFile();
        this.problem = Problems.named(piece.set().sequence().problem());
        this.maker = maker;
        this.first = piece.first();
        this.end = piece.end();
        this.line = piece.line();
        this.worker = worker;
    }

    @Override
    public Name name() {
        return name;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        if (first + given == end) {
            return null;
        }
        Case value = made.isEmpty() ? maker.make(first + given) : made.remove();
        Entry entry = new Entry(firstCase() + given++, line, problem, value, null, false);
        line += filing.lines(problem, value);
        return entry;
    }

    @Override
    public Origin origin(Entry entry) throws IOException {
        Origin origin = maker.origin(first + entry.index() - firstCase());
        return filing.shares() == null
                ? origin
                : new Origin(origin.profile(), origin.seed(), filing.shares().splitOf(requireNonNull(entry.value())));
    }

    @Override
    public void write(Case posed, StringBuilder out) {
        filing.write(problem, posed, out);
    }

    @Override
    public long firstCase() {
        return firstCase;
    }

    @Override
    public boolean endsFile() {
        return endsFile;
    }

    @Override
    public StoredAnswers stored() {
        return new StoredAnswers.Missing("the case was generated");
    }

    @Override
    public byte[] content() throws IOException {
        return text().getBytes(UTF_8);
    }

    @Override
    public String text() throws IOException {
        if (text == null) {
            StringBuilder written = new StringBuilder();
            for (long index = first; index < end; index++) {
                worker.stopIfCancelled();
                Case value = maker.make(index);
                made.add(value);
                write(value, written);
                if (written.length() > MAX_CONTENT_BYTES) {
                    throw new UnreadableException(CONTENT_LIMIT, true);
                }
            }
            text = written.append(problem.format().fileEnd()).toString();
        }
        return text;
    }
}
