package bitwalk.problem.puzzle.search.pattern;

import bitwalk.search.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The depth-first search of an {@link IdaStar} for a path of one length, with fixed heuristics. A node is cut where one of them exceeds the moves that are left.
 *
 * <p>It goes down a {@link Batch} at a time. So each step is a short loop, whose cache misses the processor can overlap. Its memory is a batch for each move of the path.
 */
final class SearchTree implements AutoCloseable {
    enum Ending {
        FOUND,
        NONE,
        PAUSED
    }

    private final int vertices;
    private final WalkAutomaton automaton;
    private final List<Heuristic> heuristics;
    private final @Nullable TranspositionTable met;
    private final Memory memory;

    /** By depth. */
    private final List<Batch> batches = new ArrayList<>();

    private final int leastLength;
    private int[] prefix = {};
    private int length;
    private int depth;
    private long searched;

    /** {@code pieces} has the one on each vertex at the start. */
    SearchTree(
            int[] pieces,
            WalkAutomaton automaton,
            List<Heuristic> heuristics,
            @Nullable TranspositionTable met,
            Memory memory) {
        this.vertices = pieces.length;
        this.automaton = automaton;
        this.heuristics = heuristics;
        this.met = met;
        this.memory = memory;
        batchAt(0).setRoot(pieces);
        int[] places = new int[vertices];
        // Each move is one swap. The goal, with its empty vertex last, has one inversion for each piece.
        int parity = vertices - 1;
        for (int vertex = 0; vertex < vertices; vertex++) {
            places[pieces[vertex]] = vertex;
            for (int before = 0; before < vertex; before++) {
                parity += pieces[before] > pieces[vertex] ? 1 : 0;
            }
        }
        int bound = 0;
        for (int index = 0; index < heuristics.size(); index++) {
            bound = Math.max(bound, heuristics.get(index).setRoot(places, batchAt(0).rows[index]));
        }
        this.leastLength = bound + (bound + parity) % 2;
    }

    int leastLength() {
        return leastLength;
    }

    /** The moves that it has tried. */
    long searched() {
        return searched;
    }

    /** Turns to the paths of this length that begin so. No shorter path may exist. */
    void begin(int[] empties, int moves) {
        prefix = empties;
        length = moves;
        depth = 0;
        batchAt(0).keepRoot();
    }

    /** Goes on for about so many moves. Only the goal has a bound of 0, so any node that lives to the last depth is there. */
    Ending advance(long moves) {
        for (long end = searched + moves; depth < length; ) {
            if (!batches.get(depth).hasUnexpanded()) {
                if (depth-- == 0) {
                    return Ending.NONE;
                }
            } else if (searched >= end) {
                return Ending.PAUSED;
            } else {
                grow(batches.get(depth), batchAt(depth + 1), length - depth - 1);
                depth += batches.get(depth + 1).count > 0 ? 1 : 0;
            }
        }
        return Ending.FOUND;
    }

    /** Those of the path that it has found. */
    int[] empties() {
        int[] empties = new int[length + 1];
        for (int at = length, node = batches.get(length).alive[0]; at >= 0; at--) {
            empties[at] = batches.get(at).empties[node];
            node = batches.get(at).parents[node];
        }
        return empties;
    }

    @Override
    public void close() {
        batches.forEach(batch -> memory.refund(batch.bytes()));
        batches.clear();
    }

    /** Within the prefix, only one vertex may become empty, and no position is searched whole. */
    private void grow(Batch above, Batch batch, int left) {
        batch.expand(above, automaton);
        if (depth + 1 < prefix.length) {
            batch.keep(prefix[depth + 1]);
        }
        searched += batch.count;
        for (int index = 0; index < heuristics.size(); index++) {
            heuristics.get(index).cut(above, batch, index, left);
        }
        batch.slide(above);
        if (met != null && depth + 2 >= prefix.length) {
            met.cut(batch, automaton, left);
        }
    }

    private Batch batchAt(int level) {
        if (level == batches.size()) {
            Batch batch = new Batch(vertices, heuristics);
            memory.charge(batch.bytes());
            batches.add(batch);
        }
        return batches.get(level);
    }
}
