package bitwalk.problem.hike.search;

import static java.util.Objects.requireNonNull;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.Deadline;
import bitwalk.search.Levels;
import bitwalk.search.SparseArray;
import org.jspecify.annotations.Nullable;

/** One end of a {@link GeneralSearch}. */
final class GeneralSide {
    static final long NOT_MET = -1;
    static final long FULL = -2;

    private final Deadline deadline;
    private final Levels levels;
    private final @Nullable NeighbourTable table;
    private final SeenTriples seen;
    private final int mostListed;
    private @Nullable Neighbours loaded;
    private long states;

    /** With no table, neighbours are read from the matrix each time. That takes no memory and no setting up, but eight loads a word. */
    GeneralSide(Budget budget, @Nullable NeighbourTable table, SparseArray masks, int mostListed) {
        this.deadline = budget.deadline();
        this.levels = new Levels(budget.memory());
        this.table = table;
        this.seen = new SeenTriples(masks);
        this.mostListed = mostListed;
    }

    Levels levels() {
        return levels;
    }

    long states() {
        return states;
    }

    /** Starts a search. On this side, pieces go along {@code edges}. */
    void begin(ColourMatrix edges, ColourMatrix transposed, boolean piecesAlike, boolean keepLevels) {
        seen.clear(levels);
        levels.reset(keepLevels);
        states = 0;
        seen.begin(edges.size(), piecesAlike);
        loaded = table == null ? edges::neighbours : table.loadBackwards(transposed);
    }

    void add(long triple) {
        levels.add(seen.add(triple));
        states++;
    }

    /**
     * Adds a level.
     *
     * @return the first new state that the other side has seen, {@link #FULL} if this side lists too many states, or
     * else {@link #NOT_MET}
     */
    long grow(ColourMatrix matrix, GeneralSide other) {
        Neighbours neighbours = requireNonNull(loaded);
        levels.advance();
        int words = Neighbours.words(matrix.size());
        int end = levels.size();
        for (int i = levels.start(levels.depth() - 1); i < end; i++) {
            if (levels.size() > mostListed) {
                return FULL;
            }
            long state = levels.get(i);
            long statesBefore = states;
            for (int piece = 0; piece < 3; piece++) {
                int colour = matrix.colourFor(state, piece);
                int mask = seen.maskOf(state, piece);
                for (int word = 0; word < words; word++) {
                    long fresh = seen.missing(neighbours.of(Triple.vertex(state, piece), colour, word), mask + word);
                    long met = other.seen.among(fresh, mask + word);
                    if (met != 0) {
                        return Triple.movedToLowest(state, piece, word, met);
                    }
                    for (; fresh != 0; fresh &= fresh - 1) {
                        add(Triple.movedToLowest(state, piece, word, fresh));
                    }
                }
            }
            deadline.spend(3 * (words + states - statesBefore));
        }
        return NOT_MET;
    }
}
