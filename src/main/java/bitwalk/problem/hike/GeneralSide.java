package bitwalk.problem.hike;

import bitwalk.search.Budget;
import bitwalk.search.Levels;

/** One end of a {@link GeneralSearch}. */
final class GeneralSide {
    static final long NOT_MET = -1;
    static final long FULL = -2;

    /** A side lists no more states than this, in 64 MB. */
    private static final int MOST_STATES = 1 << 23;

    private final Levels levels;
    private final Neighbours neighbours;
    private final SeenTriples seen;
    private long states;

    GeneralSide(Budget budget) {
        this.levels = new Levels(budget);
        this.neighbours = new Neighbours(budget);
        this.seen = new SeenTriples(budget);
    }

    Levels levels() {
        return levels;
    }

    long states() {
        return states;
    }

    /**
     * Starts a search. On this side, a piece on u may go to v if {@code edges} has the right colour in row v, column u.
     */
    void begin(ColourMatrix edges, boolean piecesAlike, boolean keepLevels) {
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
        neighbours.load(edges);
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
            if (levels.size() > MOST_STATES) {
                return FULL;
            }
            long state = levels.get(i);
            for (int piece = 0; piece < 3; piece++) {
                int colour = matrix.colourFor(state, piece);
                int mask = seen.maskOf(state, piece);
                for (int word = 0; word < words; word++) {
                    long fresh = neighbours.of(colour, Triple.vertex(state, piece), word) & ~seen.word(mask + word);
                    long met = fresh & other.seen.word(mask + word);
                    if (met != 0) {
                        return Triple.movedToLowest(state, piece, word, met);
                    }
                    for (; fresh != 0; fresh &= fresh - 1) {
                        add(Triple.movedToLowest(state, piece, word, fresh));
                    }
                }
            }
        }
        return NOT_MET;
    }
}
