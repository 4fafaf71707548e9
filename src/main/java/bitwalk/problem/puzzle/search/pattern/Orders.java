package bitwalk.problem.puzzle.search.pattern;

import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.Arrangements;
import bitwalk.search.Memory;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The orders in which k pieces can stand on k vertices, numbered as the bits of {@link Arrangements} of both parities. A
 * piece's <em>place</em> is the number of pieces on lower vertices. A move takes a piece from one place to another, and the
 * pieces between close up. Such a <em>rotation</em> does the same to the orders on any graph.
 *
 * <p>Cost: k^2 k! / 60 to build, and then two look-ups for an order, or seven for a word of them.
 */
final class Orders {
    private static final Map<Integer, Orders> BY_PIECES = new ConcurrentHashMap<>();
    private static final long IDENTITY = 0x76543210L;

    private final int pieces;
    private final int count;
    private final Arrangements arrangements;
    /** For each rotation, its prepared shuffle. */
    private final int[][] shuffles;

    /** For each rotation and order, the order after it. Only for few pieces, so that it stays in the cache. */
    private final char[] rotated;

    /** For each rotation, the words by how it reorders their bits. So one reordering's table is in use at a time, and stays in the cache. */
    private final int[][] wordsInTurn;

    private Orders(int pieces) {
        this.pieces = pieces;
        this.arrangements = new Arrangements(Math.max(pieces, Arrangements.TAIL), new Memory(Long.MAX_VALUE));
        this.count = pieces == 1 ? 1 : 2 * arrangements.words() * Long.SIZE;
        this.shuffles = new int[pieces * pieces][];
        this.wordsInTurn = new int[shuffles.length][];

        for (int rotation = 0; rotation < shuffles.length; rotation++) {
            shuffles[rotation] = arrangements.prepareForBothParities(shuffleOf(rotation / pieces, rotation % pieces));
            int[] shuffle = shuffles[rotation];
            wordsInTurn[rotation] = IntStream.range(0, words())
                    .boxed()
                    .sorted(Comparator.comparingInt(word -> Arrangements.reorderingOf(shuffle[word])))
                    .mapToInt(word -> word)
                    .toArray();
        }
        this.rotated = new char[pieces <= 6 ? shuffles.length * count : 0];
        for (int at = 0; at < rotated.length; at++) {
            rotated[at] = (char) Arrangements.bitAfter(shuffles[at / count][at % count >>> 6], at % count);
        }
    }

    static Orders of(int pieces) {
        return BY_PIECES.computeIfAbsent(pieces, Orders::new);
    }

    /** All orders are below this, and not every number is one. */
    int count() {
        return count;
    }

    /** The length of a bitset of them. */
    int words() {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    /** Digit j of {@code places} is the place of piece j. With each piece in its own, the order is 0. */
    int orderOf(long places) {
        return arrangements.bitOf(places | (IDENTITY & (-1L << (4 * pieces))));
    }

    /** What happens when the piece on one vertex of a set goes to another vertex. */
    int rotation(int set, int from, int to) {
        int left = Integer.bitCount(set & ((1 << from) - 1));
        int taken = Integer.bitCount((set ^ (1 << from)) & ((1 << to) - 1));
        return left * pieces + taken;
    }

    /** Whether that leaves every order as it is, because no piece stands on a vertex in between. */
    static boolean areKept(int set, int from, int to) {
        return (set & ~(1 << from) & (((1 << from) - 1) ^ ((1 << to) - 1))) == 0;
    }

    int rotated(int rotation, int order) {
        return rotated.length > 0
                ? rotated[rotation * count + order]
                : Arrangements.bitAfter(shuffles[rotation][order >>> 6], order);
    }

    /** Rotates the bitset that begins at {@code from[first]}, and adds it to {@code to}. Returns how many of its words it had to reorder. */
    int spread(int rotation, long[] from, int first, long[] to) {
        int[] shuffle = shuffles[rotation];
        int reordered = 0;
        for (int word : wordsInTurn[rotation]) {
            int entry = shuffle[word];
            long bits = from[first + word];
            if (Arrangements.reorderingOf(entry) == 0) {
                to[Arrangements.wordAfter(entry)] |= bits;
            } else if (bits != 0) {
                to[Arrangements.wordAfter(entry)] |= Arrangements.bitsAfter(entry, bits);
                reordered++;
            }
        }
        return reordered;
    }

    /** Digit s is where the piece in place s ends up. */
    private static long shuffleOf(int left, int taken) {
        long shuffle = IDENTITY;
        for (int step = Integer.signum(left - taken), place = taken; place != left; place += step) {
            shuffle = Position.swapped(shuffle, place, place + step);
        }
        return shuffle;
    }
}
