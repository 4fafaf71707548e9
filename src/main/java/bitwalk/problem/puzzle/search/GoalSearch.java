package bitwalk.problem.puzzle.search;

import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.search.Levels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is kept of a search from the goal of one {@link CanonicalGraph}. */
sealed interface GoalSearch {
    /** Searches at least so many states, or all. */
    static GoalSearch of(Graph graph, long states, OneSidedSearch oneSided) {
        oneSided.begin(graph, TableMoves.stateOf(Position.goal(graph.size())));
        Levels levels = oneSided.levels();
        boolean all = states >= Distances.LEAST_STATES;
        while (levels.frontierSize() > 0 && (all || levels.size() < states)) {
            oneSided.grow();
        }
        return all ? new Distances(levels) : new Ball(graph, levels.depth(), oneSided.marks());
    }

    /** About how many states {@link #of} searches when it is asked for so many. */
    static long statesFor(long states) {
        return states >= Distances.LEAST_STATES ? TableMoves.POSITIONS : states;
    }

    /** The size of what {@link #of} makes for so many states. */
    static int bytesFor(long states) {
        return states >= Distances.LEAST_STATES ? TableMoves.POSITIONS : OneSidedSearch.WORDS * Long.BYTES;
    }

    /** Null if this can't tell. The start is a state of {@link TableMoves}, and must be solvable. */
    @Nullable
    SearchResult solve(long start, OneSidedSearch oneSided);

    /**
     * The states within a radius of the goal. From a start outside, every way to the goal enters the ball at its rim. So the
     * answer is the radius plus the moves to the nearest state of the ball.
     */
    final class Ball implements GoalSearch {
        private final Graph graph;
        private final int radius;
        private final long[] marks;

        private Ball(Graph graph, int radius, long[] marks) {
            this.graph = graph;
            this.radius = radius;
            this.marks = marks;
        }

        @Override
        public @Nullable SearchResult solve(long start, OneSidedSearch oneSided) {
            Levels levels = oneSided.levels();
            oneSided.begin(graph, start);
            while (levels.frontierSize() > 0 && !oneSided.touches(marks)) {
                oneSided.grow();
            }
            return levels.depth() == 0 || levels.frontierSize() == 0
                    ? null
                    : new SearchResult(levels.depth() + radius, levels.size(), List.of());
        }
    }

    /** Every state's distance from the goal, in a byte each. */
    final class Distances implements GoalSearch {
        /** A ball of this many states costs nearly as much as all distances do. */
        static final int LEAST_STATES = TableMoves.POSITIONS / 3;

        private static final int MOST_MOVES = 255;

        /** 0 where the distance is unknown. */
        private final byte[] moves = new byte[TableMoves.POSITIONS];

        private Distances(Levels levels) {
            for (int level = 1; level <= Math.min(levels.depth(), MOST_MOVES); level++) {
                for (int i = levels.start(level); i < levels.end(level); i++) {
                    moves[TableMoves.indexOf(levels.get(i))] = (byte) level;
                }
            }
        }

        @Override
        public @Nullable SearchResult solve(long start, OneSidedSearch oneSided) {
            int distance = Byte.toUnsignedInt(moves[TableMoves.indexOf(start)]);
            return distance == 0 ? null : new SearchResult(distance, 0, List.of());
        }
    }
}
