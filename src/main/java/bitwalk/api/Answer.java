package bitwalk.api;

import java.util.List;
import java.util.OptionalInt;

/**
 * The answer to one case.
 *
 * @param problem {@code hike}, {@code puzzle}, {@code board} or {@code board-empty-first}
 * @param moves the fewest moves; empty if the goal can't be reached
 * @param text what the contest expects: {@code 7}, {@code impossible}, {@code -1}
 * @param path one shortest sequence of moves; empty unless it was asked for
 */
public record Answer(String problem, OptionalInt moves, String text, List<Step> path) {
    /** A piece goes to a vertex, or on a board a tile to a cell. Both count from 1. */
    public record Step(int piece, int vertex) {}
}
