package bitwalk.problem;

import bitwalk.search.Budget;
import java.util.List;
import java.util.stream.Stream;

/** One valid case: an immutable graph with pieces on it. */
public interface Case {
    int vertices();

    /** A hash of what the case means, whatever its layout. Runs store it, so it must never change. */
    long fingerprint();

    /** A rough guess of the microseconds needed to read and solve this, for sharing out work. */
    long effort();

    /** Whether cases of this size may take minutes, and so have a time limit even if the user sets none. */
    default boolean mayTakeLong() {
        return false;
    }

    /** Appends the case in the contest's exact layout. */
    void write(StringBuilder text);

    /** How many lines {@link #write} appends. */
    default int lines() {
        StringBuilder text = new StringBuilder();
        write(text);
        return (int) text.chars().filter(character -> character == '\n').count();
    }

    /** The move rule: makes these moves from the start, up to the first illegal one. They may hold any numbers. */
    Replay replay(List<Move> path);

    /** Whether these moves are all legal and end at the goal. */
    default boolean isSolvedBy(List<Move> path) {
        return replay(path) instanceof Replay.Legal legal && legal.endsAtGoal();
    }

    /**
     * Simpler cases to try in place of this one, the largest simplification first. If this case obeys a rule of the
     * contest, so do they. Simplifying again and again always comes to an end.
     *
     * <p>The searches that choose them stay within what is left of {@code budget}, and leave no charge on it. If one
     * needs more, this method or the stream throws {@link bitwalk.search.TooLargeException}.
     */
    Stream<Case> simplifications(Budget budget);

    /** The distances from the goal of all starts on this case's graph. */
    Depths depths(Budget budget);

    Drawing drawing();
}
