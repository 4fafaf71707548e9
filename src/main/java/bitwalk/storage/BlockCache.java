package bitwalk.storage;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * The last few megabytes that one {@link Storage} read out of the middle of objects. Neighbouring entries of a zip then share
 * a request. A miss fetches more blocks the more of those just before it are cached, so a reader that goes straight on makes
 * ever larger requests.
 */
final class BlockCache {
    static final int BLOCK = 64 << 10;

    private static final int MOST_BLOCKS = 128;
    private static final int LOOK_BACK = 16;

    private record Key(Stat file, long block) {}

    private final Map<Key, byte[]> blocks = new LinkedHashMap<>(16, 0.75f, true);

    /** The files that were found unchanged, and from which nothing has been fetched since. */
    private final Set<Stat> checked = new HashSet<>();

    /** The block with this number. It is short if the file ends in it. */
    synchronized byte[] block(Volume volume, Stat file, long number) throws IOException {
        byte[] known = blocks.get(new Key(file, number));
        if (known != null) {
            return known;
        }
        int wanted = 1;
        for (int back = 1; back <= LOOK_BACK; back++) {
            wanted += blocks.containsKey(new Key(file, number - back)) ? 2 : 0;
        }
        long end = number + 1;
        while (end < number + wanted && end * BLOCK < file.length() && !blocks.containsKey(new Key(file, end))) {
            end++;
        }
        try (InputStream in = fetch(volume, file, number * BLOCK, Math.min(end * BLOCK, file.length()))) {
            byte[] first = in.readNBytes(BLOCK);
            keep(new Key(file, number), first);
            for (long next = number + 1; next < end; next++) {
                keep(new Key(file, next), in.readNBytes(BLOCK));
            }
            return first;
        }
    }

    private void keep(Key key, byte[] bytes) {
        blocks.put(key, bytes);
        if (blocks.size() > MOST_BLOCKS) {
            blocks.remove(blocks.keySet().iterator().next());
        }
    }

    /** A range straight from the store, of which nothing is kept. */
    InputStream fetch(Volume volume, Stat file, long offset, long end) throws IOException {
        synchronized (this) {
            checked.remove(file);
        }
        return volume.open(file.location(), offset, end);
    }

    synchronized void noteUnchanged(Stat file) {
        checked.add(file);
    }

    /** Whether all that was read of the file came before a check that found it unchanged. */
    synchronized boolean isChecked(Stat file) {
        return checked.contains(file);
    }
}
