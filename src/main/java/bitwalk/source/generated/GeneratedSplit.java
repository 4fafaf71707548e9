package bitwalk.source.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.input.UnreadableException;
import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.StoredAnswers;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.CaseSequence.CaseMaker;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A set's cases from {@code first} up to {@code end}: some whole contest files, or a piece of one. Cases and files count from 0.
 *
 * @param line the line of its file on which the first case begins
 */
record GeneratedSplit(CaseSet set, long first, long end, long line) implements Split {
    /** The first {@code count} cases of a sequence, grouped into contest files. */
    record CaseSet(CaseSequence sequence, long count, Filing filing) {
        long firstCase(long file) {
            return Math.min(count, filing.firstCase(file));
        }
    }

    static List<Split> ofWholeFiles(CaseSet set, long files, long splits) {
        return LongStream.range(0, splits)
                .<Split>mapToObj(i -> new GeneratedSplit(
                        set, set.firstCase(files * i / splits), set.firstCase(files * (i + 1) / splits), 1))
                .toList();
    }

    /** Divides each file. A piece's first line depends on all cases before it, so tasks first make those to count their lines. */
    static List<Split> ofPieces(CaseSet set, long files, long piecesPerFile, Cluster cluster) throws IOException {
        List<GeneratedSplit> unplaced = new ArrayList<>();
        for (long file = 0; file < files; file++) {
            long first = set.firstCase(file);
            long cases = set.firstCase(file + 1) - first;
            long pieces = Math.min(cases, piecesPerFile);
            for (long i = 0; i < pieces; i++) {
                unplaced.add(new GeneratedSplit(set, first + cases * i / pieces, first + cases * (i + 1) / pieces, 1));
            }
        }
        List<GeneratedSplit> followed =
                unplaced.stream().filter(piece -> !piece.endsFile()).toList();
        Iterator<Long> lines =
                cluster.run("counting", followed, GeneratedSplit::countLines).iterator();
        List<Split> placed = new ArrayList<>();
        long line = 1;
        for (GeneratedSplit piece : unplaced) {
            placed.add(new GeneratedSplit(set, piece.first, piece.end, line));
            line = piece.endsFile() ? 1 : line + lines.next();
        }
        return placed;
    }

    /** Making a case may take microseconds or seconds, so each split is taken to be worth a task. */
    @Override
    public long effort() {
        return FULL_TASK;
    }

    @Override
    public long countCases(SplitReader reader) {
        return end - first;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        CaseMaker maker = set.sequence.open(reader.worker());
        for (long from = first; from < end; ) {
            long to = Math.min(end, set.firstCase(set.filing.fileOf(from) + 1));
            GeneratedSplit file = new GeneratedSplit(set, from, to, line);
            if (!visitor.visit(file.new Opened(maker, reader.worker())) && to < end) {
                return new GeneratedSplit(set, to, end, 1);
            }
            from = to;
        }
        return null;
    }

    private boolean endsFile() {
        return end == set.count || end == set.firstCase(set.filing.fileOf(end));
    }

    private long countLines(Worker worker) throws IOException {
        CaseMaker maker = set.sequence.open(worker);
        Problem problem = Problems.named(set.sequence.problem());
        long lines = 0;
        for (long index = first; index < end; index++) {
            worker.stopIfCancelled();
            lines += set.filing.lines(problem, maker.cases().apply(index));
        }
        return lines;
    }

    /** A contest file whose cases are made as they are read, or all at once if its content is asked for. */
    private final class Opened implements ContestFile {
        private final Filing filing = set.filing;
        private final Name name = Generator.name(filing.fileOf(first));
        private final long firstCase = first - filing.firstCase(filing.fileOf(first)) + 1;
        private final boolean endsFile = GeneratedSplit.this.endsFile();
        private final Problem problem = Problems.named(set.sequence.problem());
        private final Queue<Case> made = new ArrayDeque<>();
        private final CaseMaker maker;
        private final Worker worker;
        private @Nullable String text;
        private long given;
        private long nextLine = line;

        /** The split must lie within one file. */
        Opened(CaseMaker maker, Worker worker) {
            this.maker = maker;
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
            Case value = made.isEmpty() ? maker.cases().apply(first + given) : made.remove();
            Entry entry = new Entry(firstCase() + given++, nextLine, problem, value, null, false);
            nextLine += filing.lines(problem, value);
            return entry;
        }

        @Override
        public Origin origin(Entry entry) throws IOException {
            Origin origin = maker.origins().apply(first + entry.index() - firstCase());
            return filing.shares() == null
                    ? origin
                    : new Origin(
                            origin.profile(), origin.seed(), filing.shares().splitOf(requireNonNull(entry.value())));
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
                    Case value = maker.cases().apply(index);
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
}
