package bitwalk.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableCacheTest {
    private final TableCache<Integer, String> cache = new TableCache<>(10);

    @Test
    void itStaysWithinItsCapacityAndKeepsWhatIsInUse() {
        IntStream.range(1, 7).forEach(key -> cache.put(key, "idle", 2));
        cache.put(0, "in use", 2);
        for (int key = 7; key < 100; key++) {
            cache.put(key, "idle", 2);
            assertThat(cache.get(0)).isEqualTo("in use");
        }
        assertThat(IntStream.range(0, 100).mapToObj(cache::get).filter(Objects::nonNull))
                .hasSize(5);
    }

    @Test
    void aReplacedTableGivesBackItsWeight() {
        cache.put(0, "first", 4);
        IntStream.range(0, 5).forEach(version -> cache.put(1, "version " + version, 6));
        assertThat(cache.get(0)).isEqualTo("first");
        assertThat(cache.get(1)).isEqualTo("version 4");
    }
}
