package bitwalk.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Numbers all ways of one parity to put k pieces in k slots as the bits of a bitset. The numbering is chosen so that a
 * shuffle of the slots sends all bits of one word to one other word. A bitset's user knows its parity.
 *
 * <p>The word is chosen by the slots of all but the last five pieces. The bit says which of the 60 orders that give the
 * parity those five are in. An arrangement is packed like a permutation: digit j is the slot of piece j.
 */
public final class Arrangements {
    public static final int TAIL = 5;

    public static final int ORDERS = 120;
    private static final int ORDERS_PER_WORD = ORDERS / 2;
    private static final long FULL_WORD = (1L << ORDERS_PER_WORD) - 1;

    /** A word is reordered ten bits at a time, by tables that take 6 MB. */
    private static final int CHUNK = 10;

    private static final int CHUNKS = ORDERS_PER_WORD / CHUNK;
    private static final int CHUNK_VALUES = 1 << CHUNK;

    /** For a reordering of the five free slots, a chunk and its bits, where they go. It is the same for both parities. */
    private static final long[] BITS_AFTER = new long[ORDERS * CHUNKS * CHUNK_VALUES];

    /** The same for one bit alone. */
    private static final byte[] BIT_AFTER = new byte[ORDERS * Long.SIZE];

    /** For each bit, the parity of the first of its two orders. */
    private static final byte[] ORDER_PARITIES = new byte[ORDERS_PER_WORD];

    /** A prepared entry has the reordering in its lowest bits, and above them the target word. */
    private static final int REORDERING_BITS = 7;

    /** With 8 slots, so many prepared shuffles take 5 MB. One graph has far fewer. */
    private static final int MOST_PREPARED = 4096;

    static {
        // Lexicographic neighbours 2i and 2i + 1 differ by one swap, so rank / 2 numbers the orders of either parity.
        long[] orders = new long[ORDERS];
        Arrays.setAll(orders, rank -> PermutationRank.unrank(rank, TAIL));
        for (int bit = 0; bit < ORDERS_PER_WORD; bit++) {
            ORDER_PARITIES[bit] = (byte) PermutationRank.parity(orders[2 * bit], TAIL);
        }
        for (int reordering = 0; reordering < ORDERS; reordering++) {
            for (int bit = 0; bit < ORDERS_PER_WORD; bit++) {
                int after = PermutationRank.of(shuffled(orders[2 * bit], TAIL, orders[reordering]), TAIL) / 2;
                BIT_AFTER[reordering * Long.SIZE + bit] = (byte) after;
                int table = (reordering * CHUNKS + bit / CHUNK) * CHUNK_VALUES;
                int highest = 1 << (bit % CHUNK);
                for (int lower = 0; lower < highest; lower++) {
                    BITS_AFTER[table + highest + lower] = BITS_AFTER[table + lower] | 1L << after;
                }
            }
        }
    }

    private final int slots;

    /** For each word, an arrangement in it whose last five slots are in rising order. */
    private final long[] heads;

    private final byte[] headParities;

    /** By shuffle. Short cycles give the same few shuffles in graph after graph. */
    private final Map<Long, int[]> prepared = new HashMap<>();

    public Arrangements(int slots, Memory memory) {
        this.slots = slots;
        this.heads = memory.allocate(PermutationRank.factorial(slots) / ORDERS);
        this.headParities = new byte[heads.length];
        for (int head = 0; head < heads.length; head++) {
            heads[head] = PermutationRank.unrank(head * ORDERS, slots);
            headParities[head] = (byte) PermutationRank.parity(heads[head], slots);
        }
    }

    public int words() {
        return heads.length;
    }

    /** The arrangement that a bit stands for. Bit 0 of word 0 has every piece in its own slot. */
    public long at(int word, int bit, int parity) {
        return PermutationRank.unrank(rankAt(word, bit, parity), slots);
    }

    /** Its {@link PermutationRank}. */
    public int rankAt(int word, int bit, int parity) {
        return word * ORDERS + 2 * bit + (parity ^ headParities[word] ^ ORDER_PARITIES[bit]);
    }

    public boolean contains(long[] bitset, int parity, long arrangement) {
        int rank = PermutationRank.of(arrangement, slots);
        return PermutationRank.parity(arrangement, slots) == parity
                && ((bitset[rank / ORDERS] >>> (rank % ORDERS / 2)) & 1) != 0;
    }

    /**
     * What {@link #spread} needs to move the piece in each slot s to digit s of {@code shuffle}: for each word,
     * where it goes and how it is reordered. The rank of its head after the shuffle tells both.
     */
    public int[] prepare(long shuffle) {
        if (prepared.size() == MOST_PREPARED) {
            prepared.clear();
        }
        return prepared.computeIfAbsent(shuffle, this::entriesFor);
    }

    /** As {@link #prepare}, for a bitset of the even arrangements that is followed by one of the odd ones. */
    public int[] prepareForBothParities(long shuffle) {
        int[] entries = prepare(shuffle);
        int flip = PermutationRank.parity(shuffle, slots);
        return IntStream.range(0, 2 * words())
                .map(word -> entries[word % words()] + ((((word / words()) ^ flip) * words()) << REORDERING_BITS))
                .toArray();
    }

    /** An arrangement's bit in such a bitset. */
    public int bitOf(long arrangement) {
        int rank = PermutationRank.of(arrangement, slots);
        return Long.SIZE * (PermutationRank.parity(arrangement, slots) * words() + rank / ORDERS) + rank % ORDERS / 2;
    }

    /** Adds to {@code to} the shuffle of each arrangement in {@code from}. It may leave out what is in {@code seen}. */
    public static void spread(long[] from, int[] prepared, long[] to, long[] seen) {
        for (int word = 0; word < from.length; word++) {
            if (from[word] != 0) {
                int target = wordAfter(prepared[word]);
                if ((seen[target] | to[target]) != FULL_WORD) {
                    to[target] |= bitsAfter(prepared[word], from[word]);
                }
            }
        }
    }

    /** The word to which a prepared entry sends its own. */
    public static int wordAfter(int entry) {
        return entry >>> REORDERING_BITS;
    }

    /** How it reorders the bits of its word; 0 if it leaves them as they are. */
    public static int reorderingOf(int entry) {
        return entry & ((1 << REORDERING_BITS) - 1);
    }

    /** Where it sends one bit of its word, which may be given by its number in the bitset. */
    public static int bitAfter(int entry, int bit) {
        return Long.SIZE * wordAfter(entry) + BIT_AFTER[reorderingOf(entry) * Long.SIZE + (bit & (Long.SIZE - 1))];
    }

    /** What becomes of its bits. */
    public static long bitsAfter(int entry, long bits) {
        int table = reorderingOf(entry) * CHUNKS * CHUNK_VALUES;
        long result = 0;
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            result |=
                    BITS_AFTER[table + chunk * CHUNK_VALUES + ((int) (bits >>> (CHUNK * chunk)) & (CHUNK_VALUES - 1))];
        }
        return result;
    }

    private int[] entriesFor(long shuffle) {
        int[] entries = new int[heads.length];
        for (int head = 0; head < heads.length; head++) {
            int rank = PermutationRank.of(shuffled(heads[head], slots, shuffle), slots);
            entries[head] = (rank / ORDERS) << REORDERING_BITS | rank % ORDERS;
        }
        return entries;
    }

    private static long shuffled(long arrangement, int pieces, long shuffle) {
        long result = 0;
        for (int piece = 0; piece < pieces; piece++) {
            result |= (long) PermutationRank.digit(shuffle, PermutationRank.digit(arrangement, piece)) << (4 * piece);
        }
        return result;
    }
}
