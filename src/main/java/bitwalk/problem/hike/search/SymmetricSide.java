package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Levels;
import bitwalk.search.Memory;
import java.util.Arrays;

/**
 * One end of a {@link SymmetricSearch}. States are sorted triples.
 *
 * <p>When a state is added, its moves are worked out at once: one AND gives the mask of vertices that a piece can go
 * to, and another tests that mask against the states of the other side. The mask is then queued. So the search notices
 * that the sides meet, and learns which side is cheaper to grow, before it adds the states of the next level.
 *
 * <p>A deep case has hundreds of levels of two or three states. A loop for each level would mispredict its exit every
 * time, so one loop runs through all levels, and each queue entry records its depth.
 */
final class SymmetricSide {
    static final long NOT_MET = -1;

    private static final int VERTEX_BITS = 6;
    private static final int DEPTH_SHIFT = 2 * VERTEX_BITS;
    private static final int PAIRS = 1 << DEPTH_SHIFT;

    private final SymmetricGraph graph;
    private final Levels levels;

    /** For a {@link #pair} of vertices, the mask of third vertices seen with them. */
    private final long[] seen = new long[PAIRS];

    /**
     * The queue of moves not yet made. Entry i of this array is the mask of vertices that one piece can go to. Entry i
     * of {@link #queuedPairs} has the {@link #pair} of the other two pieces in its low bits, and the depth above them.
     */
    private long[] queuedTargets = new long[0];

    private int[] queuedPairs = new int[0];
    private int head;
    private int tail;

    private int states;
    private int depth;
    private int vertices;

    SymmetricSide(SymmetricGraph graph, Memory memory) {
        this.graph = graph;
        this.levels = new Levels(memory);
    }

    /** Numbers two vertices, with {@code low <= high}. */
    static int pair(int low, int high) {
        return (low << VERTEX_BITS) | high;
    }

    int states() {
        return states;
    }

    /** The depth of the last state added. */
    int depth() {
        return depth;
    }

    /** How many masks of moves are queued. */
    int backlog() {
        return tail - head;
    }

    /** Forgets the last search, and makes room for one on so many vertices. */
    void clear(int n) {
        forgetSeen();
        vertices = n;
        head = 0;
        tail = 0;
        states = 0;
        int mostStates = n * (n + 1) * (n + 2) / 6;
        int mostMasks = 3 * mostStates + n;
        if (queuedTargets.length < mostMasks) {
            queuedTargets = new long[mostMasks];
            queuedPairs = new int[mostMasks];
        }
    }

    /** Queues a sorted state of level 0. */
    void seed(long state) {
        tail = enqueue(tail, 1L << Triple.vertex(state, 2), pair(Triple.vertex(state, 0), Triple.vertex(state, 1)));
    }

    /**
     * Adds one whole level, and goes on with further levels while at most {@code mostBacklog} masks are queued.
     *
     * @return a state that the other side has seen and that is one move from the last state added, or {@link #NOT_MET}
     */
    long grow(SymmetricSide other, int mostBacklog) {
        int next = head;
        int end = tail;
        int count = states;
        int nextLevel = levelAfter(queuedPairs[next]);
        while (next < end && (end - next <= mostBacklog || queuedPairs[next] < nextLevel)) {
            int queued = queuedPairs[next];
            long fresh = queuedTargets[next] & ~seen[queued & (PAIRS - 1)];
            // The mask stays at the head until its last vertex has been seen.
            next += oneIfAtMostOne(fresh);
            if (fresh == 0) {
                continue;
            }
            nextLevel = levelAfter(queued);
            count++;
            int vertex = Long.numberOfTrailingZeros(fresh);
            int a = Math.min(vertex, low(queued));
            int c = Math.max(vertex, high(queued));
            int b = vertex + low(queued) + high(queued) - a - c;
            long first = markAndLook(a, pair(b, c));
            long second = markAndLook(b, pair(a, c));
            long third = markAndLook(c, pair(a, b));
            if ((other.among(first, pair(b, c)) | other.among(second, pair(a, c)) | other.among(third, pair(a, b)))
                    != 0) {
                noteProgress(count, nextLevel);
                return other.firstSeenAfter(Triple.of(a, b, c));
            }
            end = enqueue(end, first, nextLevel | pair(b, c));
            end = enqueue(end, second, nextLevel | pair(a, c));
            end = enqueue(end, third, nextLevel | pair(a, b));
        }
        head = next;
        tail = end;
        noteProgress(count, nextLevel);
        return NOT_MET;
    }

    /** Lists the states so far in levels. {@link #grow} is quicker for keeping no list, so this replays the queue. */
    Levels levels() {
        levels.reset(true);
        forgetSeen();
        for (int at = 0, listed = 0; listed < states; at++) {
            int queued = queuedPairs[at];
            long fresh = queuedTargets[at] & ~seen[queued & (PAIRS - 1)];
            for (; fresh != 0 && listed < states; fresh &= fresh - 1, listed++) {
                if (queued >>> DEPTH_SHIFT > levels.depth()) {
                    levels.advance();
                }
                long state = Triple.inserting(Long.numberOfTrailingZeros(fresh), low(queued), high(queued));
                mark(state);
                levels.add(state);
            }
        }
        return levels;
    }

    private void noteProgress(int count, int nextLevel) {
        states = count;
        depth = (nextLevel >>> DEPTH_SHIFT) - 1;
    }

    private void forgetSeen() {
        Arrays.fill(seen, 0, pair(vertices, 0), 0);
    }

    private void mark(long state) {
        for (int piece = 0; piece < 3; piece++) {
            seen[othersOf(state, piece)] |= 1L << Triple.vertex(state, piece);
        }
    }

    private static int othersOf(long state, int piece) {
        return pair(Triple.firstOther(state, piece), Triple.secondOther(state, piece));
    }

    /**
     * Marks as seen the state with one piece on {@code mover} and the others on a pair. Returns the vertices that this
     * piece can go to and that give unseen states.
     */
    private long markAndLook(int mover, int others) {
        long marks = seen[others & (seen.length - 1)] | (1L << mover);
        seen[others & (seen.length - 1)] = marks;
        return graph.targets(mover, others) & ~marks;
    }

    private long among(long targets, int others) {
        return targets & seen[others & (seen.length - 1)];
    }

    /** A state that this side has seen, one move from the given one. There must be one. */
    private long firstSeenAfter(long state) {
        for (int piece = 0; ; piece++) {
            int others = othersOf(state, piece);
            long met = among(graph.targets(Triple.vertex(state, piece), others), others);
            if (met != 0) {
                return Triple.sorted(Triple.moved(state, piece, Long.numberOfTrailingZeros(met)));
            }
        }
    }

    /**
     * Queues a mask unless it is empty, and returns the new end. It writes either way, since a branch here would often
     * be mispredicted.
     */
    private int enqueue(int at, long targets, int others) {
        queuedTargets[at] = targets;
        queuedPairs[at] = others;
        return at + oneIfAny(targets);
    }

    /** The depth after that of a queue entry, shifted left so that a pair can be ORed in. */
    private static int levelAfter(int queued) {
        return (queued | (PAIRS - 1)) + 1;
    }

    private static int oneIfAny(long mask) {
        return Math.min(1, Long.bitCount(mask));
    }

    private static int oneIfAtMostOne(long mask) {
        return (Long.bitCount(mask) - 2) >>> 31;
    }

    private static int low(int pair) {
        return high(pair >>> VERTEX_BITS);
    }

    private static int high(int pair) {
        return pair & (Long.SIZE - 1);
    }
}
