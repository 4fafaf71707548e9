package bitwalk.problem.puzzle.search;

import static bitwalk.problem.puzzle.search.LastMove.emptyOf;

import bitwalk.problem.Move;
import bitwalk.problem.SearchResult;
import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.search.Budget;
import bitwalk.search.Levels;
import bitwalk.search.Trail;
import bitwalk.search.Watch;
import java.util.Arrays;
import java.util.List;

/**
 * Breadth-first search from both ends, a whole level at a time, growing the smaller frontier.
 *
 * <p>The lowest byte of a state is its {@link LastMove}, and a subclass defines the other bits. A search is built for a
 * number of vertices, its width. A smaller graph is padded with isolated vertices.
 *
 * <p>Cost: each of at most n! states is expanded once. The subclasses give the cost of a move.
 */
abstract sealed class LevelSearch permits TableSearch, WideSearch {
    static final long NOT_MET = -1;
    static final int START_SIDE = 0;
    static final int GOAL_SIDE = 1;

    final int width;
    final Watch watch;
    private final Levels fromStart;
    private final Levels fromGoal;

    LevelSearch(int width, Budget budget) {
        this.width = width;
        this.watch = budget.watch();
        this.fromStart = new Levels(budget);
        this.fromGoal = new Levels(budget);
    }

    /** Unmarks the states of the last search, and takes in the next graph. */
    abstract void begin(Graph graph, Levels oneSide, Levels otherSide);

    /** Marks a padded position as seen by a side, and returns its state. The caller sets its {@link LastMove}. */
    abstract long seed(long position, int side);

    /** Fills the level that has just been opened. Stops at the first state that the other side has seen, and returns it. */
    abstract long grow(Levels levels, int side);

    /** Whether the second state follows from the first, given that an edge joins their empty vertices. */
    abstract boolean follows(long from, long to);

    /** The start must not be the goal. */
    final SearchResult solve(PuzzleCase puzzle, boolean withPath) {
        begin(puzzle.graph(), fromStart, fromGoal);
        setRoot(fromStart, START_SIDE, puzzle.start(), puzzle.vertices(), withPath);
        setRoot(fromGoal, GOAL_SIDE, Position.goal(puzzle.vertices()), puzzle.vertices(), withPath);
        long states = 2;
        long met = NOT_MET;
        while (met == NOT_MET) {
            boolean startIsSmaller = fromStart.frontierSize() <= fromGoal.frontierSize();
            Levels levels = startIsSmaller ? fromStart : fromGoal;
            if (levels.frontierSize() == 0) {
                return SearchResult.impossible(states);
            }
            levels.advance();
            watch.prove(fromStart.depth() + fromGoal.depth());
            met = grow(levels, startIsSmaller ? START_SIDE : GOAL_SIDE);
            states += levels.frontierSize();
        }
        return new SearchResult(
                fromStart.depth() + fromGoal.depth(), states, withPath ? pathThrough(met, puzzle) : List.of());
    }

    private void setRoot(Levels levels, int side, long position, int vertices, boolean keepLevels) {
        long padded = position;
        for (int vertex = vertices; vertex < width; vertex++) {
            padded |= Position.placed(vertex, vertex);
        }
        int empty = Position.emptyOf(position);
        levels.reset(keepLevels);
        levels.add(seed(padded, side) | LastMove.of(empty, empty));
    }

    private List<Move> pathThrough(long met, PuzzleCase puzzle) {
        long[] trail = Trail.through(
                met,
                fromStart,
                fromStart.depth(),
                fromGoal,
                fromGoal.depth(),
                (from, to) -> puzzle.graph().joins(emptyOf(from), emptyOf(to)) && follows(from, to));
        return puzzle.movesAlong(
                Arrays.stream(trail).mapToInt(LastMove::emptyOf).toArray());
    }
}
