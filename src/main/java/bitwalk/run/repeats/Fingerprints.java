package bitwalk.run.repeats;

import bitwalk.storage.ByteRange;
import bitwalk.storage.Storage;
import bitwalk.work.State;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    static final int BUCKETS = 1 << 10;

    static final int TASK_SHIFT = 40;
    static final int ENTRY_BYTES = 2 * Long.BYTES;

    /**
     * Consecutive cases of one task.
     *
     * @param files for each contest file that ends among them: the place and index of its last case, and its name
     * @param entries distinct fingerprints, each followed by its place, ordered by bucket
     * @param starts where in {@code entries} each bucket begins and the last one ends, as ints
     */
    record Block(int task, ByteRange files, ByteRange entries, ByteRange starts) {
        byte[] readBuckets(Storage storage, int from, int to) throws IOException {
            if (to - from == BUCKETS) {
                return entries.read(storage);
            }
            IntBuffer offsets = ByteBuffer.wrap(starts.read(storage)).asIntBuffer();
            return entries.slice(offsets.get(from), offsets.get(to) - (long) offsets.get(from))
                    .read(storage);
        }
    }

    /** A number of repeats, and the first few of them. */
    static final class Count {
        private static final int NAMED = 3;

        /** From the place of a case to that of an earlier one that equals it. */
        final Map<Long, Long> examples = new HashMap<>();

        long repeats;
        private long lastNamed = Long.MAX_VALUE;

        void add(long later, long earlier) {
            repeats++;
            name(later, earlier);
        }

        void merge(Count other) {
            repeats += other.repeats;
            other.examples.forEach(this::name);
        }

        private void name(long later, long earlier) {
            if (later < lastNamed) {
                examples.put(later, earlier);
                if (examples.size() > NAMED) {
                    lastNamed = Collections.max(examples.keySet());
                    examples.remove(lastNamed);
                }
            }
        }
    }

    final List<Block> blocks = new ArrayList<>();

    /** The repeats that tasks have met by themselves, and left out of the blocks. */
    final Count withinBlocks = new Count();

    static int bucketOf(long fingerprint) {
        return (int) (fingerprint >>> -Integer.numberOfTrailingZeros(BUCKETS));
    }

    @Override
    public void merge(Fingerprints later) {
        blocks.addAll(later.blocks);
        withinBlocks.merge(later.withinBlocks);
    }
}
