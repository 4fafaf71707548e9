package bitwalk.problem;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The move rule. Null if the move is legal, and else a clause such as "there is no piece 4". It may hold any numbers. */
    @Nullable
    String whyIllegal(Move move);

    /** What a legal move leaves to be solved. */
    Case after(Move move);

    boolean isAtGoal();

    /** The move of this piece to the empty place, legal or not. Null if pieces don't slide. */
    default @Nullable Move slideOf(int piece) {
        return null;
    }

    /** A whole solution as the ways of the empty place: U, D, L and R. Null unless its problem {@link Problem#hasLetters}. */
    default @Nullable String lettersOf(List<Move> solution) {
        return null;
    }

    /** The move for one such letter. Null if the empty place can't go that way. */
    default @Nullable Move moveTowards(char way) {
        return null;
    }

    /** Whether these moves are all legal and end at the goal. */
    default boolean isSolvedBy(List<Move> path) {
        Case rest = this;
        for (Move move : path) {
            if (rest.whyIllegal(move) != null) {
                return false;
            }
            rest = rest.after(move);
        }
        return rest.isAtGoal();
    }

    /** What is left after the whole of a legal path, after half of it, after a quarter, and so on. */
    default Stream<Case> startsAlong(List<Move> path) {
        return IntStream.iterate(path.size(), done -> done > 0, done -> done / 2)
                .mapToObj(done -> {
                    Case rest = this;
                    for (Move move : path.subList(0, done)) {
                        rest = rest.after(move);
                    }
                    return rest;
                });
    }

    /** A hash that is the same for all cases that differ only in names, or by a mirror. Splits follow from it, so it must never change. */
    default long shapeHash() {
        return fingerprint();
    }

    /** Other cases that must have the same answer, such as a renamed one. */
    default List<Case> twins(Dice dice) {
        return List.of();
    }

    default List<Move> legalMoves() {
        return List.of();
    }

    Drawing drawing();
}
