package bitwalk.run.repeats;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a task's {@link Fingerprints}. */
public final class FingerprintWriter implements PartWriter {
    /** Bounds the memory, however many cases the task has. */
    private static final int MOST_PER_BLOCK = 1 << 18;

    private final int task;
    private final Spool spool;
    private final Fingerprints state;

    /** The fingerprints since the last block, each followed by its place. */
    private long[] pending = new long[16];

    private int pendingLength;
    private long blockStart;
    private long place;
    private long lastCase;

    public FingerprintWriter(TaskAttempt task, Fingerprints state) throws IOException {
        this.task = task.number();
        this.spool = task.spool("fingerprints");
        this.state = state;
        this.place = (long) task.number() << Fingerprints.TASK_SHIFT;
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        if (result == null) {
            return;
        }
        place++;
        lastCase = result.entry().index();
        if (!row.has(Column.FINGERPRINT)) {
            return;
        }
        if (pendingLength == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingLength);
        }
        pending[pendingLength++] = row.valueOf(Column.FINGERPRINT);
        pending[pendingLength++] = place;
        if (pendingLength == 2 * MOST_PER_BLOCK) {
            writeBlock();
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        spool.writeLong(place);
        spool.writeLong(lastCase);
        Spool.writeValue(spool, file.name().shown().getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        writeBlock();
    }

    /** Repeats are sought one bucket at a time, since a table of all fingerprints would miss the cache for each. */
    private void writeBlock() throws IOException {
        long[] sorted = pendingByBucket();
        ByteBuffer starts = ByteBuffer.allocate((Fingerprints.BUCKETS + 1) * Integer.BYTES);
        ByteBuffer kept = ByteBuffer.allocate(sorted.length * Long.BYTES);
        FirstPlaces seen = new FirstPlaces();
        for (int bucket = 0, at = 0; bucket < Fingerprints.BUCKETS; bucket++) {
            seen.clear();
            for (; at < sorted.length && Fingerprints.bucketOf(sorted[at]) == bucket; at += 2) {
                if (seen.isFirst(sorted[at], sorted[at + 1], state.withinBlocks)) {
                    kept.putLong(sorted[at]).putLong(sorted[at + 1]);
                }
            }
            starts.putInt((bucket + 1) * Integer.BYTES, kept.position());
        }
        ByteRange files = spool.since(blockStart);
        state.blocks.add(new Fingerprints.Block(
                task, files, spool.add(Arrays.copyOf(kept.array(), kept.position())), spool.add(starts.array())));
        blockStart = spool.position();
        pendingLength = 0;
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
