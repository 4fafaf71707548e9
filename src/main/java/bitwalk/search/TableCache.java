package bitwalk.search;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Tables that outlive the task that built them, and serve all threads. Their weights stay within a capacity, by the second-chance
 * rule: the oldest goes first, unless it was used since it was last looked at. They are held softly, so the JVM drops them before
 * any search runs out of memory. Reading takes no lock.
 */
public final class TableCache<K, T> {
    private static final class Entry<T> {
        final SoftReference<T> table;
        final long weight;

        /** Only a hint, so threads write it without a lock. */
        boolean used;

        Entry(T table, long weight) {
            this.table = new SoftReference<>(table);
            this.weight = weight;
        }
    }

    private final long capacity;
    private final Map<K, Entry<T>> entries = new ConcurrentHashMap<>();
    private final Deque<K> byAge = new ArrayDeque<>();
    private long total;

    public TableCache(long capacity) {
        this.capacity = capacity;
    }

    public boolean canHold(long weight) {
        return weight <= capacity;
    }

    public @Nullable T get(K key) {
        Entry<T> entry = entries.get(key);
        if (entry == null) {
            return null;
        }
        if (!entry.used) {
            entry.used = true;
        }
        return entry.table.get();
    }

    /** Replaces any table of this key. */
    public synchronized void put(K key, T table, long weight) {
        Entry<T> entry = new Entry<>(table, weight);
        Entry<T> replaced = entries.put(key, entry);
        total += weight - (replaced == null ? 0 : replaced.weight);
        if (replaced == null) {
            byAge.addLast(key);
        }
        // Other threads keep marking entries as used, so the second chances must run out.
        for (int chances = byAge.size(); total > capacity; chances--) {
            K oldest = byAge.removeFirst();
            Entry<T> candidate = requireNonNull(entries.get(oldest));
            if (candidate.used && chances > 0) {
                candidate.used = false;
                byAge.addLast(oldest);
            } else {
                entries.remove(oldest);
                total -= candidate.weight;
            }
        }
    }
}
