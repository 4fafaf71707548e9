package bitwalk.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.testing.Cases;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SparseArrayTest {
    /** The rounds write few elements or many, so the array is hashed or plain when it is used again. */
    @Property(seed = "1", tries = 200)
    void equalsAPlainArray(@ForAll long seed) {
        Random random = new Random(seed);
        SparseArray sparse = SparseArray.growing(Cases.ample());
        for (int round = 0; round < 4; round++) {
            long[] plain = new long[1 + random.nextInt(1 << random.nextInt(12))];
            sparse.begin(plain.length);
            for (int writes = random.nextInt(1 << random.nextInt(12)); writes > 0; writes--) {
                int index = random.nextInt(plain.length);
                long bits = 1L << random.nextInt(Long.SIZE);
                plain[index] |= bits;
                sparse.setBits(index, bits);
            }
            long mask = random.nextLong();
            assertThat(IntStream.range(0, plain.length)
                            .mapToLong(index -> sparse.and(index, mask))
                            .toArray())
                    .isEqualTo(Arrays.stream(plain).map(bits -> bits & mask).toArray());
            if (random.nextBoolean()) {
                sparse.clear();
            } else {
                IntStream.range(0, plain.length).forEach(sparse::clear);
            }
        }
    }

    @Test
    void itsMemoryFollowsWhatIsWritten() {
        SparseArray sparse = SparseArray.growing(new Budget(64 * 10_000));
        sparse.begin(Integer.MAX_VALUE);
        IntStream.range(0, 10_000).forEach(i -> sparse.setBits(i << 16, i));
        assertThat(sparse.and(9_999 << 16, -1)).isEqualTo(9_999);
        assertThatThrownBy(() -> IntStream.range(0, 30_000).forEach(i -> sparse.setBits(i, 1)))
                .isInstanceOf(TooLargeException.class);
    }

    @Test
    void aFullOneTakesAtMostTwiceAPlainArray() {
        int length = 100_000;
        SparseArray sparse = SparseArray.growing(new Budget(2L * length * Long.BYTES));
        sparse.begin(length);
        IntStream.range(0, length).forEach(i -> sparse.setBits(i, i));
        assertThat(IntStream.range(0, length).filter(i -> sparse.and(i, -1) != i))
                .isEmpty();
    }
}
