package bitwalk.search;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tables that outlive the task that built them, and serve all threads. Their memory is a pool apart from the tasks' budgets.
 *
 * <p>When it is full, the oldest table goes, unless it is pinned or was used since it was last looked at (the
 * second-chance rule). Tables are held softly, so the JVM drops unused ones before any search runs out of memory.
 * Reading takes no lock.
 */
public final class TableCache {
    private static final double HEAP_SHARE = 0.3;

    /** What any table counts for, which bounds their number. */
    private static final long LEAST_BYTES = 16 << 10;

    /** The one that all solvers use. */
    public static final TableCache OF_JVM = new TableCache(
                    (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE))
            .keepingIn(TableFolder.named(System.getProperty(TableFolder.SETTING)));

    /** Names a table of type {@code T}. Equal keys name the same table. */
    public interface Key<T> {}

    private static final class Entry {
        final SoftReference<Object> table;
        long bytes;
        int pins;

        /** Only a hint, so threads write it without a lock. */
        boolean used;

        Entry(Object table) {
            this.table = new SoftReference<>(table);
        }
    }

    private final long capacity;
    private final Map<Key<?>, Entry> entries = new ConcurrentHashMap<>();
    private final Deque<Key<?>> byAge = new ArrayDeque<>();
    private volatile @Nullable TableFolder folder;
    private long total;
    private long pinned;

    public TableCache(long capacity) {
        this.capacity = capacity;
    }

    /** Null if its tables are kept only in memory. */
    public @Nullable TableFolder folder() {
        return folder;
    }

    public TableCache keepingIn(TableFolder tables) {
        folder = tables;
        return this;
    }

    public synchronized boolean hasRoomFor(long bytes) {
        return pinned + bytes <= capacity;
    }

    @SuppressWarnings("unchecked") // A key's table is of its type.
    public <T> @Nullable T get(Key<T> key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            return null;
        }
        if (!entry.used) {
            entry.used = true;
        }
        return (T) entry.table.get();
    }

    /** Keeps a table if there is room, and its key has none. */
    public synchronized <T> void put(Key<T> key, T table, long bytes) {
        if (hasRoomFor(bytes)) {
            pin(key, () -> table);
            resize(key, Math.max(bytes, LEAST_BYTES));
            unpin(key);
        }
    }

    /** The key's table, or else a new one that takes next to no room yet. It stays until {@link #unpin}, as long as the caller holds it. */
    public synchronized <T> T pin(Key<T> key, Supplier<T> empty) {
        T table = get(key);
        if (table == null) {
            table = empty.get();
            Entry dropped = entries.put(key, new Entry(table));
            if (dropped == null) {
                byAge.addLast(key);
            } else {
                total -= dropped.bytes;
            }
        }
        Entry entry = requireNonNull(entries.get(key));
        pinned += entry.pins++ == 0 ? entry.bytes : 0;
        resize(key, Math.max(entry.bytes, LEAST_BYTES));
        return table;
    }

    public synchronized void unpin(Key<?> key) {
        Entry entry = requireNonNull(entries.get(key));
        pinned -= --entry.pins == 0 ? entry.bytes : 0;
    }

    /** Gives a pinned table so much room in all, unless pinned tables leave too little. */
    public synchronized boolean resize(Key<?> key, long bytes) {
        Entry entry = requireNonNull(entries.get(key));
        long more = bytes - entry.bytes;
        if (!hasRoomFor(more)) {
            return false;
        }
        entry.bytes = bytes;
        pinned += more;
        total += more;
        // Other threads keep marking entries as used, so the second chances must run out.
        for (int chances = byAge.size(); total > capacity; chances--) {
            Key<?> oldest = byAge.removeFirst();
            Entry candidate = requireNonNull(entries.get(oldest));
            if (candidate.pins > 0 || (candidate.used && chances > 0)) {
                candidate.used = false;
                byAge.addLast(oldest);
            } else {
                entries.remove(oldest);
                total -= candidate.bytes;
            }
        }
        return true;
    }
}
