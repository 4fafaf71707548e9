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
import bitwalk.storage.Storage;
import bitwalk.work.State;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fingerprints of a run's cases, which its tasks have left in their spools.
 *
 * <p>A case's <em>place</em> puts all cases of a run in order:
 *
 * <pre>
 * | task's number: 24 bits | case's number in the task, from 1: 40 |
 * </pre>
 */
public final class Fingerprints implements State<Fingerprints> {
    /** A fingerprint's bucket is its top bits. */
    public static final int BUCKETS = 1 << 10;

    static final int TASK_SHIFT = 40;
    static final int ENTRY_BYTES = 2 * Long.BYTES;

    /**
     * Consecutive cases of one task.
     *
     * @param placeBefore where the last contest file before it has ended
     * @param files for each contest file that ends among them: how many cases it has there, the index of the last, how many bytes its name shares
     *     with the one before, and the rest of that name
     * @param entries distinct fingerprints, each followed by its place, ordered by bucket
     * @param starts where in {@code entries} each bucket begins and the last one ends, as ints
     */
    record Block(int task, long placeBefore, ByteRange files, ByteRange entries, ByteRange starts) {
        byte[] readBuckets(Storage storage, int from, int to) throws IOException {
            if (to - from == BUCKETS) {
                return entries.read(storage);
            }
            IntBuffer offsets = ByteBuffer.wrap(starts.read(storage)).asIntBuffer();
            return entries.slice(offsets.get(from), offsets.get(to) - (long) offsets.get(from))
                    .read(storage);
        }
    }

    final List<Block> blocks = new ArrayList<>();

    /** The repeats that tasks have met by themselves, and left out of the blocks. */
    final Repeats.Count withinBlocks = new Repeats.Count();

    /** The blocks hold only the first so many buckets. */
    int buckets = BUCKETS;

    static int bucketOf(long fingerprint) {
        return (int) (fingerprint >>> -Integer.numberOfTrailingZeros(BUCKETS));
    }

    @Override
    public void merge(Fingerprints later) {
        blocks.addAll(later.blocks);
        buckets = Math.min(buckets, later.buckets);
        withinBlocks.merge(later.withinBlocks);
    }

    /** Writes a task's blocks. */
    public static final class Writer implements PartWriter {
        /** Bounds the memory, however many cases the task has. */
        private static final int MOST_PER_BLOCK = 1 << 18;

        private static final int MOST_NAME_BYTES = 4 << 20;

        private final int task;
        private final Spool spool;
        private final Fingerprints state;

        /** The fingerprints since the last block, each followed by its place. */
        private long[] pending = new long[16];

        private int pendingLength;
        private final Output files = new Output(1 << 10, -1);
        private long placeBefore;
        private long lastEnd;
        private long place;
        private long lastCase;
        private byte[] lastName = {};

        public Writer(TaskAttempt task, Fingerprints state, int buckets) throws IOException {
            state.buckets = buckets;
            this.task = task.number();
            this.spool = task.spool("fingerprints");
            this.state = state;
            this.place = (long) task.number() << TASK_SHIFT;
            this.placeBefore = place;
            this.lastEnd = place;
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
            byte[] name = file.name().shown().getBytes(UTF_8);
            int shared = Math.max(0, Arrays.mismatch(name, lastName));
            files.writeVarLong(place - lastEnd, true);
            files.writeVarLong(lastCase, true);
            files.writeVarInt(shared, true);
            files.writeVarInt(name.length - shared, true);
            files.writeBytes(name, shared, name.length - shared);
            lastName = name;
            lastEnd = place;
            if (files.position() > MOST_NAME_BYTES) {
                writeBlock();
            }
        }

        @Override
        public void close() throws IOException {
            writeBlock();
        }

        /** Repeats are sought one bucket at a time, since a table of all fingerprints would miss the cache for each. */
        private void writeBlock() throws IOException {
            int[] next = new int[BUCKETS + 1];
            long[] sorted = pendingByBucket(next);
            ByteBuffer starts = ByteBuffer.allocate((BUCKETS + 1) * Integer.BYTES);
            ByteBuffer kept = ByteBuffer.allocate(Long.BYTES * next[state.buckets - 1]);
            Repeats.FirstPlaces seen = new Repeats.FirstPlaces();
            for (int bucket = 0, at = 0; bucket < BUCKETS; bucket++) {
                seen.clear();
                for (; at < sorted.length && bucketOf(sorted[at]) == bucket; at += 2) {
                    if (seen.isFirst(sorted[at], sorted[at + 1], state.withinBlocks) && bucket < state.buckets) {
                        kept.putLong(sorted[at]).putLong(sorted[at + 1]);
                    }
                }
                starts.putInt((bucket + 1) * Integer.BYTES, kept.position());
            }
            state.blocks.add(new Block(
                    task,
                    placeBefore,
                    spool.add(files.toBytes()),
                    spool.add(Arrays.copyOf(kept.array(), kept.position())),
                    spool.add(starts.array())));
            files.setPosition(0);
            placeBefore = lastEnd;
            lastName = new byte[0];
            pendingLength = 0;
        }

        /** A counting sort, so the places in each bucket still rise. It leaves the end of each bucket in {@code next}. */
        private long[] pendingByBucket(int[] next) {
            for (int at = 0; at < pendingLength; at += 2) {
                next[bucketOf(pending[at]) + 1] += 2;
            }
            for (int bucket = 0; bucket < BUCKETS; bucket++) {
                next[bucket + 1] += next[bucket];
            }
            long[] sorted = new long[pendingLength];
            for (int at = 0; at < pendingLength; at += 2) {
                int bucket = bucketOf(pending[at]);
                sorted[next[bucket]++] = pending[at];
                sorted[next[bucket]++] = pending[at + 1];
            }
            return sorted;
        }
    }
}
