package bitwalk.problem.hike.search;

import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.Triple;
import bitwalk.search.Budget;
import bitwalk.search.Levels;
import bitwalk.search.SparseArray;

/** One end of a {@link GeneralSearch}. */
final class GeneralSide {
    static final long NOT_MET = -1;
    static final long FULL = -2;

    private final Budget budget;
    private final Levels levels;
    private final Neighbours neighbours;
    private final SeenTriples seen;
    private final int mostListed;
    private long states;

    private GeneralSide(Budget budget, Neighbours neighbours, SparseArray masks, int mostListed) {
        this.budget = budget;
        this.levels = new Levels(budget.memory());
        this.neighbours = neighbours;
        this.seen = new SeenTriples(masks);
        this.mostListed = mostListed;
    }

    /** It lists at most 8 million states, in 64 MB. */
    static GeneralSide dense(Budget budget) {
        return new GeneralSide(budget, new NeighbourTable(budget.memory()), SparseArray.plain(budget), 1 << 23);
    }

    /** It lists about as many states as {@link Levels} can hold. */
    static GeneralSide sparse(Budget budget) {
        return new GeneralSide(budget, new NeighbourScan(), SparseArray.growing(budget), 1 << 30);
    }

    Levels levels() {
        return levels;
    }

    long states() {
        return states;
    }

    /** Starts a search. On this side, pieces go along {@code edges}. */
    void begin(ColourMatrix edges, ColourMatrix transposed, boolean piecesAlike, boolean keepLevels) {
        if (levels.isWhole() && seen.isSparse(levels.size())) {
            for (int i = 0; i < levels.size(); i++) {
                seen.clearAround(levels.get(i));
            }
        } else {
            seen.clear();
        }
        levels.reset(keepLevels);
        states = 0;
        seen.begin(edges.size(), piecesAlike);
        neighbours.load(edges, transposed);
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
                    long fresh = seen.missing(neighbours.of(colour, Triple.vertex(state, piece), word), mask + word);
                    long met = other.seen.among(fresh, mask + word);
                    if (met != 0) {
                        return Triple.movedToLowest(state, piece, word, met);
                    }
                    for (; fresh != 0; fresh &= fresh - 1) {
                        add(Triple.movedToLowest(state, piece, word, fresh));
                    }
                }
            }
            budget.deadline().spend(3 * (words + states - statesBefore));
        }
        return NOT_MET;
    }

    /** Neighbours that are read from the matrix each time. That takes no memory and no setting up, but eight loads a word. */
    static final class NeighbourScan implements Neighbours {
        private ColourMatrix edges = new ColourMatrix(0, ColourMatrix.roomFor(0));

        @Override
        public void load(ColourMatrix edges, ColourMatrix transposed) {
            this.edges = edges;
        }

        @Override
        public long of(int colour, int vertex, int word) {
            return edges.neighbours(vertex, colour, word);
        }
    }
}
