package bitwalk.run.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.run.rows.AttemptFolder;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a part's {@link Fingerprints}, and beside them the name of each contest file with the place of its last case. */
public final class FingerprintWriter implements PartWriter {
    /** Bounds the memory, however many cases the task has. */
    private static final int MOST_PER_BLOCK = 1 << 18;

    private final int part;
    private final AttemptFolder folder;
    private final OutputStream entries;
    private final OutputStream names;
    private final List<Fingerprints.Block> blocks = new ArrayList<>();
    private final ByteBuffer nameHeader = ByteBuffer.allocate(2 * Long.BYTES + Integer.BYTES);

    /** The fingerprints since the last block, each followed by its place. */
    private long[] pending = new long[16];

    private int pendingLength;
    private Fingerprints.Count repeats = Fingerprints.Count.NONE;
    private long written;
    private long place;
    private long lastCase;

    public FingerprintWriter(Storage storage, AttemptFolder folder, int part) throws IOException {
        this.part = part;
        this.folder = folder;
        this.entries = storage.create(folder.scratch(Fingerprints.ENTRIES));
        this.names = new BufferedOutputStream(storage.create(folder.scratch(Fingerprints.NAMES)), 1 << 16);
        this.place = (long) part << Fingerprints.PART_SHIFT;
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        if (result == null) {
            return;
        }
        place++;
        lastCase = result.entry().index();
        String fingerprint = row.text(Column.FINGERPRINT);
        if (fingerprint == null) {
            return;
        }
        if (pendingLength == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingLength);
        }
        pending[pendingLength++] = HexFormat.fromHexDigitsToLong(fingerprint);
        pending[pendingLength++] = place;
        if (pendingLength == 2 * MOST_PER_BLOCK) {
            writeBlock();
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        byte[] source = file.name().shown().getBytes(UTF_8);
        names.write(nameHeader
                .clear()
                .putLong(place)
                .putLong(lastCase)
                .putInt(source.length)
                .array());
        names.write(source);
    }

    /** Call this after {@link #close}. */
    public Fingerprints fingerprints() {
        return new Fingerprints(part, folder, blocks, repeats);
    }

    @Override
    public void close() throws IOException {
        try (entries;
                names) {
            if (pendingLength > 0) {
                writeBlock();
            }
        }
    }

    /** Repeats are sought one bucket at a time, since a table of all fingerprints would miss the cache for each. */
    private void writeBlock() throws IOException {
        long[] sorted = pendingByBucket();
        int[] starts = new int[Fingerprints.BUCKETS + 1];
        ByteBuffer bytes = ByteBuffer.allocate(sorted.length * Long.BYTES);
        FirstPlaces seen = new FirstPlaces();
        for (int bucket = 0, at = 0; bucket < Fingerprints.BUCKETS; bucket++) {
            seen.clear();
            for (; at < sorted.length && Fingerprints.bucketOf(sorted[at]) == bucket; at += 2) {
                keepUnlessRepeat(sorted[at], sorted[at + 1], seen, bytes);
            }
            starts[bucket + 1] = starts[bucket] + seen.size();
        }
        entries.write(bytes.array(), 0, bytes.position());
        blocks.add(new Fingerprints.Block(written, starts));
        written += bytes.position();
        pendingLength = 0;
    }

    private void keepUnlessRepeat(long fingerprint, long itsPlace, FirstPlaces seen, ByteBuffer kept) {
        long earlier = seen.putIfAbsent(fingerprint, itsPlace);
        if (earlier == 0) {
            kept.putLong(fingerprint).putLong(itsPlace);
        } else {
            repeats = repeats.plus(itsPlace, earlier);
        }
    }

    /** A counting sort, so the places in each bucket still rise. */
    private long[] pendingByBucket() {
        int[] next = new int[Fingerprints.BUCKETS + 1];
        for (int at = 0; at < pendingLength; at += 2) {
            next[Fingerprints.bucketOf(pending[at]) + 1] += 2;
        }
        for (int bucket = 0; bucket < Fingerprints.BUCKETS; bucket++) {
            next[bucket + 1] += next[bucket];
        }
        long[] sorted = new long[pendingLength];
        for (int at = 0; at < pendingLength; at += 2) {
            int bucket = Fingerprints.bucketOf(pending[at]);
            sorted[next[bucket]++] = pending[at];
            sorted[next[bucket]++] = pending[at + 1];
        }
        return sorted;
    }
}
