package bitwalk.run.repeats;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.spark.Packed;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import bitwalk.work.Work;
import com.esotericsoftware.kryo.io.Input;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The cases that have the fingerprint of an earlier one.
 *
 * @param first a few of them in words, each with the case that it repeats
 */
public record Repeats(long count, boolean estimated, List<String> first) {

    /** As many fingerprints as one JVM looks through in a fraction of a second, and in a small heap. */
    private static final int AT_ONCE = 2_000_000;

    /** The driver looks through so many sooner than it could start a task. */
    private static final int FEW = 200_000;

    private static final int READS_AT_ONCE = 32;

    /** Spreads the buckets of a large run over tasks. */
    public static Repeats exactly(Cluster cluster, Fingerprints all) throws IOException {
        return count(cluster, all, AT_ONCE, true);
    }

    /** Exact for a small run. In a large one, the repeats between blocks are counted in a share of the buckets, and scaled up. */
    public static Repeats estimate(Cluster cluster, Fingerprints all) throws IOException {
        return count(cluster, all, AT_ONCE, false);
    }

    /** The share of the buckets that an estimate needs for so many cases. */
    public static int bucketsAtOnce(long cases) {
        return bucketsAtOnce(cases, Fingerprints.BUCKETS, AT_ONCE);
    }

    private static int bucketsAtOnce(long entries, int buckets, int atOnce) {
        return (int) Math.max(1, (long) buckets * atOnce / Math.max(atOnce, entries));
    }

    static Repeats count(Cluster cluster, Fingerprints all, int atOnce, boolean exact) throws IOException {

        long entries = all.blocks.stream()
                .mapToLong(block -> block.entries().length() / Fingerprints.ENTRY_BYTES)
                .sum();
        int step = bucketsAtOnce(entries, all.buckets, atOnce);
        int buckets = exact ? Fingerprints.BUCKETS : step;
        Count count = new Count();
        if (step == buckets && entries <= FEW) {
            count.merge(betweenBlocks(cluster.storage(), all.blocks, 0, step));
        } else {
            Packed<List<Fingerprints.Block>> blocks = Packed.of(all.blocks);
            List<Integer> starts = IntStream.iterate(0, from -> from < buckets, from -> from + step)
                    .boxed()
                    .toList();
            Work<Integer, Count> counting = (from, worker) ->
                    betweenBlocks(worker.storage(), blocks.get(), from, Math.min(buckets, from + step));
            cluster.run("counting repeats", starts, counting).forEach(count::merge);
        }
        count.repeats = count.repeats * Fingerprints.BUCKETS / buckets;
        count.merge(all.withinBlocks);
        List<String> first = new ArrayList<>();
        for (Map.Entry<Long, Long> pair : new TreeMap<>(count.examples).entrySet()) {
            first.add(describe(cluster.storage(), all.blocks, pair.getKey()) + " repeats "
                    + describe(cluster.storage(), all.blocks, pair.getValue()));
        }
        return new Repeats(count.repeats, buckets < Fingerprints.BUCKETS, first);
    }

    /** A run may have thousands of blocks, and each takes a request. */
    private static Count betweenBlocks(Storage storage, List<Fingerprints.Block> blocks, int from, int to)
            throws IOException {
        FirstPlaces seen = new FirstPlaces();
        Count count = new Count();
        for (byte[] bytes : new IoThreads(READS_AT_ONCE, "counting repeats", Feedback.NONE)
                .map(blocks, block -> block.readBuckets(storage, from, to))) {
            for (ByteBuffer entries = ByteBuffer.wrap(bytes); entries.hasRemaining(); ) {
                seen.isFirst(entries.getLong(), entries.getLong(), count);
            }
        }
        return count;
    }

    /** A place as {@code SOURCE case N}. */
    private static String describe(Storage storage, List<Fingerprints.Block> blocks, long place) throws IOException {
        for (Fingerprints.Block block : blocks.stream()
                .filter(each -> each.task() == place >>> Fingerprints.TASK_SHIFT)
                .toList()) {
            Input files = new Input(block.files().read(storage));
            long lastPlace = block.placeBefore();
            for (byte[] name = {}; files.position() < files.limit(); ) {
                lastPlace += files.readVarLong(true);
                long lastCase = files.readVarLong(true);
                name = ArrayUtils.addAll(
                        Arrays.copyOf(name, files.readVarInt(true)), files.readBytes(files.readVarInt(true)));
                if (place <= lastPlace) {
                    return new String(name, UTF_8) + " case " + (lastCase - (lastPlace - place));
                }
            }
        }
        throw new IllegalStateException("no file has the case at place " + place);
    }

    /** For each fingerprint, the earliest place at which it was met. A hash table of longs, since a run has millions. */
    static final class FirstPlaces {
        /** Places are positive, so that an empty slot is 0. */
        private long[] places = new long[16];

        private long[] fingerprints = new long[16];
        private int size;

        void clear() {
            Arrays.fill(places, 0);
            size = 0;
        }

        /** Keeps the place if the fingerprint is new, and otherwise counts a repeat. */
        boolean isFirst(long fingerprint, long place, Count repeats) {
            int slot = slotOf(fingerprint);
            if (places[slot] != 0) {
                repeats.add(place, places[slot]);
                return false;
            }
            places[slot] = place;
            fingerprints[slot] = fingerprint;
            if (++size > places.length / 2) {
                grow();
            }
            return true;
        }

        /** A fingerprint is a hash already, so its low bits will do for a slot. */
        private int slotOf(long fingerprint) {
            int slot = (int) fingerprint & (places.length - 1);
            while (places[slot] != 0 && fingerprints[slot] != fingerprint) {
                slot = (slot + 1) & (places.length - 1);
            }
            return slot;
        }

        private void grow() {
            long[] oldPlaces = places;
            long[] oldFingerprints = fingerprints;
            places = new long[2 * oldPlaces.length];
            fingerprints = new long[2 * oldPlaces.length];
            for (int old = 0; old < oldPlaces.length; old++) {
                if (oldPlaces[old] != 0) {
                    int slot = slotOf(oldFingerprints[old]);
                    places[slot] = oldPlaces[old];
                    fingerprints[slot] = oldFingerprints[old];
                }
            }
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
}
