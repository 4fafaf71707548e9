package bitwalk.problem.puzzle.generate;

import bitwalk.problem.puzzle.model.Graph;
import bitwalk.problem.puzzle.model.Position;
import bitwalk.problem.puzzle.model.PuzzleCase;
import java.util.Arrays;
import java.util.List;

/** Graphs that the climb of the {@code hardest} profile found, each with its farthest start, 142 moves from the goal. */
public final class DeepPuzzles {
    public static final List<PuzzleCase> ALL = List.of(
            stored("12 13 25 38 46 47 49 57 68 69", "21563487"),
            stored("12 15 29 37 38 48 49 56 57 67", "38197652"),
            stored("15 16 27 28 34 38 49 56 59 67", "14826593"),
            stored("15 19 23 24 27 37 48 56 67 89", "97368425"),
            stored("17 18 25 26 34 35 47 56 69 89", "72986514"));

    private DeepPuzzles() {}

    /** An edge is two digits, and {@code pieces} has the vertex of each piece. Vertices count from 1. */
    private static PuzzleCase stored(String edges, String pieces) {
        int[] neighbours = new int[PuzzleCase.CONTEST_VERTICES];
        for (int at = 0; at < edges.length(); at += 3) {
            Graph.join(neighbours, edges.charAt(at) - '1', edges.charAt(at + 1) - '1');
        }
        int[] vertices = Arrays.copyOf(pieces.chars().map(digit -> digit - '1').toArray(), neighbours.length);
        return new PuzzleCase(new Graph(neighbours), Position.of(vertices));
    }
}
