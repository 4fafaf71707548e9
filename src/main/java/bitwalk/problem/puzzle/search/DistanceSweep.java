package bitwalk.problem.puzzle.search;

import bitwalk.problem.Depths;
import bitwalk.problem.Dice;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Arrangements;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.PermutationRank;
import bitwalk.search.TooLargeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Searches all of a graph's positions from the goal, with whole levels as bitsets.
 *
 * <p>For each place of the empty vertex, the other vertices are numbered as slots, and a bitset holds {@link
 * Arrangements} of the pieces in them. The numbering follows a spanning tree, so that a piece that slides along a tree
 * edge keeps its slot. Such a move is a plain OR of two bitsets, and only the other edges shuffle bits.
 *
 * <p>Every move changes a position's parity. So a level has arrangements of one parity only for each place of the empty
 * vertex, and can meet no position of a level an odd number of moves before it.
 *
 * <p>Cost: for each level, a pass over (n - 1)! / 2 bits for each edge. The bitsets take two bits a position, and each
 * edge outside the tree needs two shuffle tables.
 */
public final class DistanceSweep {
    private final Graph graph;
    private final Deadline deadline;
    private final int n;
    private final Arrangements arrangements;

    /** For each place of the empty vertex that it can reach, the slot of every other vertex. */
    private final int[][] slotOf;

    /** For each move of the empty vertex, its prepared shuffle; empty for a move along the tree. */
    private final int[][][] shuffles;

    /** For each place of the empty vertex, its distance from home along the tree. */
    private final int[] treeDepth;

    /** The positions of the even levels so far, and those of the odd ones. */
    private final long[][][] seen;

    private long[][] frontier;
    private long[][] next;

    /** The places of the empty vertex in the frontier. The frontier's other bitsets are stale. */
    private int occupied;

    /** The frontier's distance from the goal. */
    private int level;

    /**
     * A whole table, and what it says of some starts.
     *
     * @param moves the distance of each start, or -1
     */
    public record Probed(Depths depths, List<Integer> moves) {}

    DistanceSweep(Graph graph, Arrangements arrangements, Budget budget) {
        this.graph = graph;
        this.deadline = budget.deadline();
        this.n = graph.size();
        this.arrangements = arrangements;
        long bytesPerShuffle = (long) Integer.BYTES * arrangements.words();
        budget.memory()
                .require(4L * n * arrangements.words() * Long.BYTES
                        + 2 * bytesPerShuffle * Math.max(0, graph.edges().size() - n + 1));
        this.seen = new long[][][] {bitsets(budget), bitsets(budget)};
        this.treeDepth = new int[n];
        this.frontier = bitsets(budget);
        this.next = bitsets(budget);
        this.slotOf = new int[n][0];
        this.shuffles = new int[n][n][0];
        int[] towardsHome = graph.waysTo(n - 1);
        numberSlots(n - 1, IntStream.range(0, n).toArray(), towardsHome);
        for (int empty = 0; empty < n; empty++) {
            for (int to = 0; to < n && slotOf[empty].length > 0; to++) {
                if (graph.joins(empty, to) && towardsHome[to] != empty && towardsHome[empty] != to) {
                    shuffles[empty][to] = arrangements.prepare(shuffle(empty, to));
                }
            }
        }
    }

    public static Depths of(Graph graph, Budget budget) {
        return upTo(graph, Integer.MAX_VALUE, budget);
    }

    /** Looks no farther than so many moves from the goal. */
    public static Depths upTo(Graph graph, int moves, Budget budget) {
        DistanceSweep table = new DistanceSweep(graph, arrangementsFor(graph.size(), budget), budget);
        List<Long> counts = table.search(moves, unused -> {});
        return new Depths(counts, table.frontierStart(0));
    }

    /** A random start so many moves from the goal, if there is one. */
    public static Optional<PuzzleCase> startAt(Graph graph, int moves, Dice dice, Budget budget) {
        DistanceSweep table = new DistanceSweep(graph, arrangementsFor(graph.size(), budget), budget);
        List<Long> counts = table.search(moves, unused -> {});
        return counts.size() > moves
                ? Optional.of(table.frontierStart(dice.below(Math.toIntExact(counts.get(moves)))))
                : Optional.empty();
    }

    /** What the tables of one size can share, within one thread. */
    public static Arrangements arrangementsFor(int vertices, Budget budget) {
        if (vertices > PuzzleCase.MAX_RANKED_VERTICES) {
            throw new TooLargeException(
                    "a table of all distances on " + vertices + " vertices is too large",
                    "the limit is " + PuzzleCase.MAX_RANKED_VERTICES);
        }
        return new Arrangements(Math.max(vertices - 1, Arrangements.TAIL), budget.memory());
    }

    /** The starts are on this graph, and the arrangements are {@link #arrangementsFor} its size. */
    public static Probed probe(Graph graph, List<PuzzleCase> starts, Arrangements arrangements, Budget budget) {
        DistanceSweep table = new DistanceSweep(graph, arrangements, budget);
        List<Integer> moves = new ArrayList<>(Collections.nCopies(starts.size(), -1));
        List<Long> counts = table.search(Integer.MAX_VALUE, level -> {
            for (int i = 0; i < starts.size(); i++) {
                if (table.frontierHas(starts.get(i).start())) {
                    moves.set(i, level);
                }
            }
        });
        return new Probed(new Depths(counts, table.frontierStart(0)), moves);
    }

    /** The slot of each other vertex while this one is empty. */
    int[] slotsOf(int empty) {
        return slotOf[empty];
    }

    /** Writes the frontier's distance at the rank of each of its arrangements with this empty vertex. */
    void noteFrontier(int empty, byte[] byRank) {
        if ((occupied & (1 << empty)) == 0) {
            return;
        }
        long[] bitset = frontier[empty];
        int parity = frontierParity(empty);
        for (int word = 0; word < bitset.length; word++) {
            for (long bits = bitset[word]; bits != 0; bits &= bits - 1) {
                byRank[arrangements.rankAt(word, Long.numberOfTrailingZeros(bits), parity)] = (byte) level;
            }
        }
    }

    /** Returns the size of each level, and leaves the last as the frontier. It reports each level while that is the frontier. */
    List<Long> search(int mostMoves, IntConsumer onLevel) {
        List<Long> counts = new ArrayList<>(List.of(1L));
        frontier[n - 1][0] = 1;
        seen[0][n - 1][0] = 1;
        occupied = 1 << (n - 1);
        onLevel.accept(0);
        while (counts.size() <= mostMoves) {
            long count = 0;
            int nextOccupied = 0;
            for (int rest = graph.around(occupied); rest != 0; rest &= rest - 1) {
                int empty = Graph.lowest(rest);
                deadline.spend(arrangements.words());
                int found = gather(empty);
                count += found;
                nextOccupied |= found > 0 ? Integer.lowestOneBit(rest) : 0;
            }
            if (count == 0) {
                break;
            }
            counts.add(count);
            long[][] spent = frontier;
            frontier = next;
            next = spent;
            occupied = nextOccupied;
            onLevel.accept(++level);
        }
        return counts;
    }

    /** Fills the next level's bitset for one place of the empty vertex, and returns its size. */
    private int gather(int empty) {
        long[] reached = next[empty];
        long[] known = seen[(level + 1) % 2][empty];
        Arrays.fill(reached, 0);
        int sources = graph.neighbours(empty) & occupied;
        for (int rest = sources; rest != 0; rest &= rest - 1) {
            if (shuffles[Graph.lowest(rest)][empty].length == 0) {
                addAll(reached, frontier[Graph.lowest(rest)]);
            }
        }
        for (int rest = sources; rest != 0; rest &= rest - 1) {
            int[] shuffle = shuffles[Graph.lowest(rest)][empty];
            if (shuffle.length > 0) {
                Arrangements.spread(frontier[Graph.lowest(rest)], shuffle, reached, known);
            }
        }
        return keepNew(reached, known);
    }

    private static void addAll(long[] to, long[] from) {
        for (int word = 0; word < to.length; word++) {
            to[word] |= from[word];
        }
    }

    /**
     * Drops the known bits from {@code reached}, adds the rest to {@code known}, and counts them. Counting is a loop of
     * its own, so that the JIT can vectorise the first.
     */
    private static int keepNew(long[] reached, long[] known) {
        for (int word = 0; word < reached.length; word++) {
            long fresh = reached[word] & ~known[word];
            reached[word] = fresh;
            known[word] |= fresh;
        }
        int count = 0;
        for (long bits : reached) {
            count += Long.bitCount(bits);
        }
        return count;
    }

    private boolean frontierHas(long position) {
        int empty = Position.emptyOf(position);
        return (occupied & (1 << empty)) != 0
                && arrangements.contains(frontier[empty], frontierParity(empty), arrangementOf(empty, position));
    }

    /** A position's parity, which is its level's, is that of its arrangement plus the tree's moves to its empty vertex. */
    private int frontierParity(int empty) {
        return (level + treeDepth[empty]) % 2;
    }

    private long arrangementOf(int empty, long position) {
        long arrangement = 0;
        for (int vertex = 0; vertex < n; vertex++) {
            if (vertex != empty) {
                arrangement |= (long) slotOf[empty][vertex] << (4 * (Position.pieceOn(position, vertex) - 1));
            }
        }
        return arrangement | padding();
    }

    /** The start that comes after {@code skipped} others in the frontier. */
    private PuzzleCase frontierStart(int skipped) {
        int left = skipped;
        for (int rest = occupied; ; rest &= rest - 1) {
            int empty = Graph.lowest(rest);
            for (int word = 0; word < frontier[empty].length; word++) {
                for (long bits = frontier[empty][word]; bits != 0; bits &= bits - 1) {
                    if (left-- == 0) {
                        long arrangement =
                                arrangements.at(word, Long.numberOfTrailingZeros(bits), frontierParity(empty));
                        return new PuzzleCase(graph, positionOf(empty, arrangement));
                    }
                }
            }
        }
    }

    private long positionOf(int empty, long arrangement) {
        long position = 0;
        for (int piece = 0; piece < n - 1; piece++) {
            for (int vertex = 0; vertex < n; vertex++) {
                if (vertex != empty && slotOf[empty][vertex] == PermutationRank.digit(arrangement, piece)) {
                    position |= Position.placed(piece + 1, vertex);
                }
            }
        }
        return position;
    }

    private void numberSlots(int empty, int[] numbering, int[] towardsHome) {
        slotOf[empty] = numbering;
        for (int child = 0; child < n; child++) {
            if (towardsHome[child] == empty) {
                int[] slid = numbering.clone();
                slid[empty] = numbering[child];
                treeDepth[child] = treeDepth[empty] + 1;
                numberSlots(child, slid, towardsHome);
            }
        }
    }

    /** Where the piece in each slot ends up when the empty vertex moves. Padding slots stay. */
    private long shuffle(int empty, int to) {
        long shuffle = 0;
        for (int vertex = 0; vertex < n; vertex++) {
            if (vertex != empty) {
                shuffle |= (long) slotOf[to][vertex == to ? empty : vertex] << (4 * slotOf[empty][vertex]);
            }
        }
        return shuffle | padding();
    }

    /** The digits of the slots that only a small graph has, each in its own place. */
    private long padding() {
        return 0x43210L & (-1L << (4 * (n - 1)));
    }

    private long[][] bitsets(Budget budget) {
        long[][] bitsets = new long[n][];
        Arrays.setAll(bitsets, empty -> budget.memory().allocate(arrangements.words()));
        return bitsets;
    }
}
