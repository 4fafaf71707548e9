package bitwalk.problem.hike.search;

import bitwalk.problem.Depths;
import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.SparseArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Breadth-first search from the goals alone, for any matrix. A level is a bitset of all triples, so the memory depends
 * only on the number of vertices.
 *
 * <p>Cost: O(n^3 / 64) for each level, however few states it has, and O(n / 64) for each state. 512 vertices take 81
 * MB, and 256 MB more for a path. Twice the vertices take eight times as much.
 */
final class SweepSearch {
    private static final int PIECE_BITS = 2;

    private final Deadline deadline;
    private final ColourMatrix matrix;
    private final int n;
    private final boolean alike;
    private final NeighbourTable neighbours;
    private final SeenTriples seen;

    /** For each state, by its first vertex and then the others, a move that takes it nearer the goal: the vertex above the piece. Empty if no path is wanted. */
    private final char[][] moves;

    private long[] frontier;
    private long[] next;

    /**
     * How many states the newest level has. The next two fields hold how many starts those states stand for, and one of
     * the states.
     */
    private long levelStates;

    private long levelStarts;
    private long lastState;

    /**
     * Takes all its memory, or none if that doesn't fit. The pieces count as interchangeable only if no path is wanted,
     * since a path must say which piece moves.
     */
    SweepSearch(ColourMatrix matrix, boolean withPath, Budget budget) {
        this.deadline = budget.deadline();
        this.matrix = matrix;
        this.n = matrix.size();
        this.alike = !withPath && matrix.isSymmetric();
        long triples = (long) n * n * n;
        int levelWords = (int) (triples / Long.SIZE + 1);
        budget.memory()
                .require(NeighbourTable.bytesFor(n)
                        + (2L * levelWords + SeenTriples.wordsFor(n, alike)) * Long.BYTES
                        + (withPath ? triples * Character.BYTES : 0));
        this.neighbours = new NeighbourTable(budget.memory()).loadBackwards(matrix);
        this.seen = new SeenTriples(SparseArray.plain(budget));
        this.frontier = emptyLevel(levelWords, budget);
        this.next = emptyLevel(levelWords, budget);
        this.moves = new char[withPath ? n : 0][];
        Arrays.setAll(moves, first -> budget.memory().allocateChars((long) n * n));
        seen.begin(n, alike);
        for (int vertex = 0; vertex < n; vertex++) {
            add(Triple.of(vertex, vertex, vertex));
        }
    }

    /** Clearing a large one takes long enough to count. */
    private static long[] emptyLevel(int words, Budget budget) {
        long[] level = budget.memory().allocate(words);
        budget.deadline().spend(words);
        return level;
    }

    SearchResult solve(long start) {
        long index = indexOf(alike ? Triple.sorted(start) : start);
        long states = 0;
        for (int depth = 0; levelStates > 0; depth++) {
            states += levelStates;
            if ((next[wordOf(index)] & (1L << index)) != 0) {
                return new SearchResult(depth, states, moves.length == 0 ? List.of() : pathFrom(start));
            }
            deadline.prove(depth + 1);
            sweep();
        }
        return SearchResult.impossible(states);
    }

    Depths depthsUpTo(int mostMoves) {
        List<Long> counts = new ArrayList<>();
        for (; levelStates > 0; sweep()) {
            counts.add(levelStarts);
            if (counts.size() > mostMoves) {
                break;
            }
        }
        return new Depths(counts, new HikeCase(matrix, lastState));
    }

    /** Expands every state of the newest level, clearing its bit, and so builds the next level. */
    private void sweep() {
        long[] empty = frontier;
        frontier = next;
        next = empty;
        levelStates = 0;
        levelStarts = 0;
        deadline.spend(frontier.length);
        for (int word = 0; word < frontier.length; word++) {
            for (; frontier[word] != 0; frontier[word] &= frontier[word] - 1) {
                long statesBefore = levelStates;
                expand(stateAt((long) word * Long.SIZE + Long.numberOfTrailingZeros(frontier[word])));
                deadline.spend(3 * (Neighbours.words(n) + levelStates - statesBefore));
            }
        }
    }

    private void expand(long state) {
        for (int piece = 0; piece < 3; piece++) {
            int colour = matrix.colourFor(state, piece);
            int vertex = Triple.vertex(state, piece);
            int mask = seen.maskOf(state, piece);
            for (int word = 0; word < Neighbours.words(n); word++) {
                for (long rest = seen.missing(neighbours.of(vertex, colour, word), mask + word);
                        rest != 0;
                        rest &= rest - 1) {
                    add(Triple.movedToLowest(state, piece, word, rest));
                    if (moves.length > 0) {
                        moves[Triple.vertex(lastState, 0)][lastTwoOf(lastState)] =
                                (char) (vertex << PIECE_BITS | piece);
                    }
                }
            }
        }
    }

    private void add(long triple) {
        lastState = seen.add(triple);
        levelStates++;
        levelStarts += alike ? Triple.orderings(lastState) : 1;
        long index = indexOf(lastState);
        next[wordOf(index)] |= 1L << index;
    }

    private List<Move> pathFrom(long start) {
        List<Move> path = new ArrayList<>();
        for (long state = start; !Triple.isGoal(state); ) {
            int stored = moves[Triple.vertex(state, 0)][lastTwoOf(state)];
            Move move = new Move((stored & ((1 << PIECE_BITS) - 1)) + 1, (stored >>> PIECE_BITS) + 1);
            path.add(move);
            state = Triple.moved(state, move.piece() - 1, move.vertex() - 1);
        }
        return path;
    }

    private long indexOf(long state) {
        return (long) Triple.vertex(state, 0) * n * n + lastTwoOf(state);
    }

    private int lastTwoOf(long state) {
        return Triple.vertex(state, 1) * n + Triple.vertex(state, 2);
    }

    private long stateAt(long index) {
        int firstTwo = (int) (index / n);
        return Triple.of(firstTwo / n, firstTwo % n, (int) (index - (long) firstTwo * n));
    }

    private static int wordOf(long index) {
        return (int) (index >>> 6);
    }
}
