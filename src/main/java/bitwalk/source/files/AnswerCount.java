package bitwalk.source.files;

import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The tokens in an answer file, or in a chunk of one, with marks from which a reader can start.
 *
 * @param ranges their lines count from 1 at the start of the chunk
 * @param lines how many line ends the chunk holds
 * @param regular whether they can be dealt to the cases by counting. Among moves, an empty line or a count on its own line prevents that
 */
record AnswerCount(List<Splitter.Range<Mark>> ranges, long lines, boolean regular) {
    /** For answers that are read only from their start. */
    static final AnswerCount UNCOUNTED = new AnswerCount(List.of(new Splitter.Range<>(Mark.START, 0, 0)), 0, true);

    /** Counts from the start of the stream, which is at the offset {@code from}, up to the offset {@code to}. */
    static AnswerCount of(SplitReader reader, InputStream text, long from, long to, int mostRanges) throws IOException {
        Mark start = new Mark(from, 1, true);
        Splitter<Mark> splitter = new Splitter<>(mostRanges, 0, start);
        TokenReader tokens = reader.answers();
        tokens.open(text, start);
        boolean regular = true;
        long line = 1;
        for (; tokens.hasNext() && tokens.mark().offset() < to; line++) {
            reader.worker().stopIfCancelled();
            splitter.add(tokens.mark(), 1);
            regular &= reader.skipAnswer() && tokens.line() == line;
        }
        regular &= !tokens.hasNext() || tokens.line() == line;
        return new AnswerCount(splitter.ranges(), tokens.line() - 1, regular || !reader.storedMoves());
    }

    /** Counts a chunk of a plain file. Both ends move on to a place where a token is sure to begin, so nothing is guessed. */
    static AnswerCount ofChunk(SplitReader reader, SeekableText file, long from, long to, int mostRanges)
            throws IOException {
        long start = from == 0 ? 0 : sureStart(reader, file, from, to);
        if (start >= to) {
            return new AnswerCount(List.of(), 0, true);
        }
        long end = sureStart(reader, file, to, file.blob().length());
        try (InputStream text = file.openAt(reader.storage(), start)) {
            return of(reader, text, start, end, mostRanges);
        }
    }

    /** The count of a whole file, from those of its chunks in order. */
    static AnswerCount joined(List<AnswerCount> chunks) {
        List<Splitter.Range<Mark>> all = new ArrayList<>();
        long lines = 0;
        for (AnswerCount chunk : chunks) {
            long before = lines;
            chunk.ranges.forEach(range -> all.add(range.shifted(mark -> mark.shifted(before))));
            lines += chunk.lines;
        }
        return new AnswerCount(all, lines, chunks.stream().allMatch(AnswerCount::regular));
    }

    /** The first offset from {@code from} on that has printable ASCII after ASCII white space, which for lines of moves must end a line; or else {@code limit}. */
    private static long sureStart(SplitReader reader, SeekableText file, long from, long limit) throws IOException {
        if (from >= limit) {
            return limit;
        }
        try (InputStream bytes = new BufferedInputStream(file.openAt(reader.storage(), from - 1))) {
            int before = bytes.read();
            for (long offset = from; offset < limit; offset++) {
                int next = bytes.read();
                if (next >= '!' && next <= '~' && (reader.storedMoves() ? "\r\n" : " \t\r\n").indexOf(before) >= 0) {
                    return offset;
                }
                before = next;
            }
            return limit;
        }
    }
}
