package bitwalk.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableCacheTest {
    private static final long MB = 1 << 20;
    private final TableCache cache = new TableCache(10 * MB);

    private record Key(int number) implements TableCache.Key<String> {}

    @Test
    void itStaysWithinItsCapacityAndKeepsWhatIsInUse() {
        IntStream.range(1, 7).forEach(key -> cache.put(new Key(key), "idle", 2 * MB));
        cache.put(new Key(0), "in use", 2 * MB);
        for (int key = 7; key < 100; key++) {
            cache.put(new Key(key), "idle", 2 * MB);
            assertThat(cache.get(new Key(0))).isEqualTo("in use");
        }
        assertThat(IntStream.range(0, 100)
                        .mapToObj(key -> cache.get(new Key(key)))
                        .filter(Objects::nonNull))
                .hasSize(5);
    }

    @Test
    void aPinnedTableKeepsItsRoomUntilItsLastUserLetsGo() {
        Key pinned = new Key(0);
        assertThat(cache.pin(pinned, () -> "first")).isEqualTo(cache.pin(pinned, () -> "second"));
        assertThat(cache.resize(pinned, 8 * MB)).isTrue();
        assertThat(cache.resize(pinned, 11 * MB)).isFalse();
        cache.unpin(pinned);
        cache.put(new Key(1), "other", 4 * MB);
        assertThat(cache.get(new Key(1))).isNull();

        cache.unpin(pinned);
        cache.put(new Key(1), "other", 4 * MB);
        assertThat(cache.get(new Key(1))).isEqualTo("other");
        assertThat(cache.get(pinned)).isNull();
    }
}
