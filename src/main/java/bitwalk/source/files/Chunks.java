package bitwalk.source.files;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Bookmark;
import bitwalk.input.ReadOptions;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Skims large plain files and counts their stored answers, with a task for each chunk of bytes.
 *
 * <p>Each task guesses where its first case begins, and skims up to the first case that begins past its chunk. Where no
 * stretch goes on from there, a second round skims on until it meets one. The {@link Chain} is then whole.
 *
 * @param bytes the size of a chunk
 * @param mostSplits for each file, unless it has very many chunks
 */
record Chunks(ReadOptions reading, long bytes, int mostSplits) implements Serializable {
    private static final int LEAST_RANGES = 16;

    private sealed interface Chunk permits Cases, Answers, Gap {
        Found read(SplitReader reader, int mostRanges) throws IOException;
    }

    /** {@code file} is a place in the list of files. */
    private record Order(int file, int mostRanges, Chunk chunk) {}

    private record Found(@Nullable Stretch cases, @Nullable AnswerCount answers) {}

    /** The cases that begin after {@code from}, and up to {@code to}. The file's second case begins at {@code known}. */
    private record Cases(SeekableText text, Bookmark known, long from, long to) implements Chunk {
        @Override
        public Found read(SplitReader reader, int mostRanges) throws IOException {
            try (InputStream rest = text.openAt(reader.storage(), from)) {
                if (from == known.mark().offset()) {
                    reader.cases().resume(rest, known);
                } else if (!reader.cases().resumeByGuess(rest, known.opening(), from, to)) {
                    return new Found(null, null);
                }
                return skim(reader, mostRanges, next -> next.mark().offset() > to, to);
            }
        }
    }

    /** The cases from a loose end up to one of the chain's places. */
    private record Gap(SeekableText text, Bookmark from, Set<Long> places) implements Chunk {
        @Override
        public Found read(SplitReader reader, int mostRanges) throws IOException {
            try (InputStream rest = text.openAt(reader.storage(), from.mark().offset())) {
                reader.cases().resume(rest, from);
                return skim(reader, mostRanges, next -> places.contains(Chain.place(next)), 0);
            }
        }
    }

    private record Answers(SeekableText text, long from, long to) implements Chunk {
        @Override
        public Found read(SplitReader reader, int mostRanges) throws IOException {
            return new Found(null, AnswerCount.ofChunk(reader, text, from, to, mostRanges));
        }
    }

    /** The same files, each read to its end. One that the survey has finished needs no task. */
    List<Skimmed> complete(Cluster cluster, List<Skimmed> files) throws IOException {
        List<Chain> chains = files.stream().map(file -> new Chain(file.cases())).toList();
        List<List<AnswerCount>> counts = new ArrayList<>();
        List<Order> chunks = new ArrayList<>();
        for (int file = 0; file < files.size(); file++) {
            counts.add(new ArrayList<>());
            order(file, chunksOfCases(files.get(file)), chunks);
            order(file, chunksOfAnswers(files.get(file)), chunks);
        }
        run(cluster, chunks, chains, counts);

        List<Order> gaps = new ArrayList<>();
        for (int file = 0; file < files.size(); file++) {
            order(file, gapsOf(files.get(file).input(), chains.get(file)), gaps);
        }
        run(cluster, gaps, chains, counts);

        List<Skimmed> complete = new ArrayList<>();
        for (int file = 0; file < files.size(); file++) {
            Skimmed begun = files.get(file);
            AnswerCount counted = begun.counted() != null ? begun.counted() : AnswerCount.joined(counts.get(file));
            Stretch cases = new Stretch(chains.get(file).ranges(), null);
            complete.add(new Skimmed(begun.input(), cases, begun.answers(), counted));
        }
        return complete;
    }

    private List<Chunk> chunksOfCases(Skimmed file) {
        List<Chunk> chunks = new ArrayList<>();
        Bookmark known = file.cases().end();
        if (known != null) {
            for (long from = known.mark().offset(); from < file.input().blob().length(); from += bytes) {
                chunks.add(new Cases(file.input(), known, from, from + bytes));
            }
        }
        return chunks;
    }

    private List<Chunk> chunksOfAnswers(Skimmed file) {
        List<Chunk> chunks = new ArrayList<>();
        if (file.counted() == null) {
            SeekableText text = requireNonNull(file.answers().file());
            long length = text.blob().length();
            for (long from = 0; from < length; from += bytes) {
                chunks.add(new Answers(text, from, Math.min(length, from + bytes)));
            }
        }
        return chunks;
    }

    private static List<Chunk> gapsOf(SeekableText text, Chain chain) {

        return chain.looseEnds().stream()
                .<Chunk>map(end -> new Gap(text, end, chain.placesAfter(end)))
                .toList();
    }

    private void order(int file, List<Chunk> chunks, List<Order> orders) {
        chunks.forEach(chunk -> orders.add(new Order(file, Math.max(LEAST_RANGES, mostSplits / chunks.size()), chunk)));
    }

    /** Adds what the tasks find to each file's chain and counts. */
    private void run(Cluster cluster, List<Order> orders, List<Chain> chains, List<List<AnswerCount>> counts)
            throws IOException {
        Iterator<Order> asked = orders.iterator();
        for (Found found : cluster.run(
                "reading",
                orders,
                (order, worker) -> order.chunk.read(new SplitReader(worker, reading), order.mostRanges))) {
            int file = asked.next().file;
            if (found.cases != null) {
                chains.get(file).add(found.cases);
            } else if (found.answers != null) {
                counts.get(file).add(found.answers);
            }
        }
    }

    private static Found skim(SplitReader reader, int mostRanges, Predicate<Bookmark> stop, long unasked)
            throws IOException {
        Splitter<Bookmark> splitter =
                new Splitter<>(mostRanges, 0, reader.cases().bookmark());
        return new Found(Stretch.skim(reader, splitter, stop, unasked), null);
    }
}
