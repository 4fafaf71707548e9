package bitwalk.problem;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

    /** A whole solution as the ways of the empty place: U, D, L and R. Null unless its problem {@link Problem#hasLetters}. */
    default @Nullable String lettersOf(List<Move> solution) {
        return null;
    }

    /** As {@link #replay}, for such letters in upper case. */
    default @Nullable Replay replayLetters(String letters) {
        return null;
    }

    /** Whether these moves are all legal and end at the goal. */
    default boolean isSolvedBy(List<Move> path) {
        return replay(path) instanceof Replay.Legal legal && legal.endsAtGoal();
    }

    /** Other cases that must have the same answer, such as a renamed one. */
    default List<Case> twins(Dice dice) {
        return List.of();
    }

    /** What each legal move leaves to be solved. */
    default Map<Move, Case> neighbours() {
        return Map.of();
    }

    Drawing drawing();
}
