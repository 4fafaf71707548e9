package bitwalk.problem;

import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the ways in which a {@link BoundedSearch} can begin: the walks of the empty vertex that have one length and never turn
 * back. The numbers depend on the graph alone, so threads with different heuristics agree on them.
 */
public final class Prefixes {
    private final int[][] neighbours;
    private final int start;

    /** For each number of further steps, each vertex and the one before it, how many walks go on from there. */
    private final List<long[][]> walks = new ArrayList<>();

    /** They are as short as they can be if there are to be {@code least} of them. Each vertex has its neighbours in the order of the search. */
    public Prefixes(int[][] neighbours, int start, long least, int mostMoves) {
        this.neighbours = neighbours;
        this.start = start;
        do {
            walks.add(oneStepLonger());
        } while (count() < least && walks.size() <= mostMoves);
    }

    public long count() {
        return walks.get(walks.size() - 1)[start][start];
    }

    /** The empties of one of them. */
    public int[] get(long number) {
        int[] empties = new int[walks.size()];
        empties[0] = start;
        long rest = number;
        for (int depth = 1; depth < empties.length; depth++) {
            int at = empties[depth - 1];
            for (int next : neighbours[at]) {
                long below =
                        depth > 1 && next == empties[depth - 2] ? 0 : walks.get(empties.length - 1 - depth)[next][at];
                empties[depth] = next;
                if (rest < below) {
                    break;
                }
                rest -= below;
            }
        }
        return empties;
    }

    private long[][] oneStepLonger() {
        long[][] counts = new long[neighbours.length][neighbours.length];
        for (int at = 0; at < neighbours.length; at++) {
            for (int before = 0; before < neighbours.length; before++) {
                counts[at][before] = walks.isEmpty() ? 1 : 0;
                for (int next : neighbours[at]) {
                    counts[at][before] += walks.isEmpty() || next == before ? 0 : walks.get(walks.size() - 1)[next][at];
                }
            }
        }
        return counts;
    }
}
