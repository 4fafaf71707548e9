package bitwalk.source.generated;

import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.CaseSequence.CaseMaker;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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
        Iterator<Long> lines = cluster.run(
                        "counting",
                        unplaced.stream().filter(piece -> !piece.endsFile()).toList(),
                        GeneratedSplit::countLines)
                .iterator();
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
            boolean goesOn =
                    visitor.visit(new GeneratedFile(new GeneratedSplit(set, from, to, line), maker, reader.worker()));
            if (!goesOn && to < end) {
                return new GeneratedSplit(set, to, end, 1);
            }
            from = to;
        }
        return null;
    }

    boolean endsFile() {
        return end == set.count || end == set.firstCase(set.filing.fileOf(end));
    }

    private long countLines(Worker worker) throws IOException {
        CaseMaker maker = set.sequence.open(worker);
        Problem problem = Problems.named(set.sequence.problem());
        long lines = 0;
        for (long index = first; index < end; index++) {
            worker.stopIfCancelled();
            lines += set.filing.lines(problem, maker.make(index));
        }
        return lines;
    }
}
