package bitwalk.source.generated;

import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.generated.draws.CaseMaker;
import bitwalk.work.Worker;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some cases of one generated file: the set's from {@code first} up to {@code end}.
 *
 * @param file counts from 0
 * @param line the line of the file on which they begin
 */
record GeneratedPiece(GeneratedSet set, long file, long first, long end, long line) implements Split {
    static GeneratedPiece whole(GeneratedSet set, long file) {
        return new GeneratedPiece(set, file, set.firstCase(file), set.firstCase(file + 1), 1);
    }

    /** Divides each file. A piece's first line depends on all cases before it, so tasks first make those to count their lines. */
    static List<Split> ofAllFiles(GeneratedSet set, Workers workers, long piecesPerFile) throws IOException {
        List<GeneratedPiece> unplaced = new ArrayList<>();
        for (long file = 0; file < set.files(); file++) {
            GeneratedPiece whole = whole(set, file);
            long cases = whole.end - whole.first;
            long pieces = Math.min(cases, piecesPerFile);
            for (long i = 0; i < pieces; i++) {
                unplaced.add(new GeneratedPiece(
                        set, file, whole.first + cases * i / pieces, whole.first + cases * (i + 1) / pieces, 1));
            }
        }
        Iterator<Long> lines = workers.run(
                        "counting",
                        unplaced.stream().filter(piece -> !piece.endsFile()).toList(),
                        GeneratedPiece::countLines)
                .iterator();
        List<Split> placed = new ArrayList<>();
        long line = 1;
        for (GeneratedPiece piece : unplaced) {
            placed.add(new GeneratedPiece(set, piece.file, piece.first, piece.end, line));
            line = piece.endsFile() ? 1 : line + lines.next();
        }
        return placed;
    }

    /** As for a {@link GeneratedSplit}. */
    @Override
    public long effort() {
        return FULL_TASK;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        visitor.visit(new GeneratedFile(this, set.sequence().open(reader.worker()), reader.worker()));
        return null;
    }

    /** The index of its first case in the file, from 1. */
    long firstCase() {
        return first - set.firstCase(file) + 1;
    }

    boolean endsFile() {
        return end == set.firstCase(file + 1);
    }

    private long countLines(Worker worker) throws IOException {
        CaseMaker maker = set.sequence().open(worker);
        long lines = 0;
        for (long index = first; index < end; index++) {
            worker.stopIfCancelled();
            lines += maker.make(index).lines();
        }
        return lines;
    }
}
