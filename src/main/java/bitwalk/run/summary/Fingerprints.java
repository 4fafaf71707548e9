package bitwalk.run.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.run.rows.AttemptFolder;
import bitwalk.storage.Storage;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * The fingerprints of one part's cases, which its task has left in the scratch folder. A case's <em>place</em> is a number
 * that puts all cases of a run in order: its part's number, above its own number in the part.
 *
 * @param blocks each has distinct fingerprints with their places, ordered by bucket
 * @param withinBlocks the repeats that the task has met by itself, and left out of the blocks
 */
public record Fingerprints(int part, AttemptFolder folder, List<Block> blocks, Count withinBlocks) {
    /** A fingerprint's bucket is its top bits. */
    public static final int BUCKETS = 1 << 10;

    static final int PART_SHIFT = 40;
    static final int ENTRY_BYTES = 2 * Long.BYTES;
    static final String ENTRIES = "fingerprints";
    static final String NAMES = "names";

    /** {@code starts} has the number of each bucket's first entry in the block, and then that of all. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Block(long offset, int[] starts) {}

    /** The places of a case and of an earlier one that equals it. */
    public record Pair(long later, long earlier) {}

    /** A number of repeats, and the first few of them. */
    public record Count(long repeats, List<Pair> first) {
        public static final Count NONE = new Count(0, List.of());
        private static final int NAMED = 3;

        public Count plus(Count other) {
            return new Count(
                    repeats + other.repeats,
                    Stream.concat(first.stream(), other.first.stream())
                            .sorted(Comparator.comparingLong(Pair::later))
                            .limit(NAMED)
                            .toList());
        }

        Count plus(long later, long earlier) {
            return first.size() == NAMED && later > first.get(NAMED - 1).later
                    ? new Count(repeats + 1, first)
                    : plus(new Count(1, List.of(new Pair(later, earlier))));
        }
    }

    static int bucketOf(long fingerprint) {
        return (int) (fingerprint >>> (Long.SIZE - Integer.numberOfTrailingZeros(BUCKETS)));
    }

    /** This part's fingerprints of the buckets {@code from} up to {@code to}, each followed by its place. */
    public LongBuffer read(Storage storage, int from, int to) throws IOException {
        ByteArrayOutputStream entries = new ByteArrayOutputStream();
        for (Block block : blocks) {
            try (InputStream in =
                    storage.open(folder.scratch(ENTRIES), block.offset + (long) block.starts[from] * ENTRY_BYTES)) {
                entries.write(IOUtils.toByteArray(in, (block.starts[to] - block.starts[from]) * ENTRY_BYTES));
            }
        }
        return ByteBuffer.wrap(entries.toByteArray()).asLongBuffer();
    }

    /** The repeats between blocks, among what has been {@link #read} from each part. The parts must be in order. */
    public static Count betweenBlocks(List<LongBuffer> parts) {
        FirstPlaces seen = new FirstPlaces();
        Count count = Count.NONE;
        for (LongBuffer entries : parts) {
            while (entries.hasRemaining()) {
                long fingerprint = entries.get();
                long place = entries.get();
                long earlier = seen.putIfAbsent(fingerprint, place);
                count = earlier == 0 ? count : count.plus(place, earlier);
            }
        }
        return count;
    }

    /** How many fingerprints the blocks hold. */
    public long entries() {
        return blocks.stream().mapToLong(block -> block.starts[BUCKETS]).sum();
    }

    /** A place as {@code SOURCE case N}. */
    public static String describe(Storage storage, List<Fingerprints> parts, long place) throws IOException {
        Fingerprints part = parts.stream()
                .filter(each -> each.part == place >>> PART_SHIFT)
                .findFirst()
                .orElseThrow();
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(storage.open(part.folder.scratch(NAMES))))) {
            while (true) {
                long lastPlace = in.readLong();
                long lastCase = in.readLong();
                byte[] source = in.readNBytes(in.readInt());
                if (place <= lastPlace) {
                    return new String(source, UTF_8) + " case " + (lastCase - (lastPlace - place));
                }
            }
        }
    }
}
