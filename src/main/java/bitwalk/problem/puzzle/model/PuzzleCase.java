package bitwalk.problem.puzzle.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Drawing;
import bitwalk.problem.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph and where the pieces start.
 *
 * @param start a {@link Position}
 */
public record PuzzleCase(Graph graph, long start) implements Case {
    public static final int MIN_VERTICES = 2;
    public static final int CONTEST_VERTICES = 9;
    public static final int MAX_VERTICES = 16;

    /** Up to this size, a bitset of all positions fits in memory. */
    public static final int MAX_RANKED_VERTICES = 12;

    /** The {@link #effort} of a case that is no larger than the contest's. */
    public static final int CONTEST_EFFORT = 8;

    private static final long LEAST_LARGE_EFFORT = 20;
    private static final int MOST_DOUBLINGS = 18;

    @Override
    public int vertices() {
        return graph.size();
    }

    @Override
    public @Nullable String whyIllegal(Move move) {
        if (move.piece() < 1 || move.piece() >= vertices()) {
            return "pieces count from 1 to " + (vertices() - 1);
        }
        int empty = Position.emptyOf(start);
        if (move.vertex() != empty + 1) {
            return "the empty vertex is " + (empty + 1);
        }
        int from = Position.vertexOf(start, move.piece());
        return graph.joins(from, empty)
                ? null
                : "the piece is on vertex " + (from + 1) + ", which has no edge to " + (empty + 1);
    }

    @Override
    public Case after(Move move) {
        return new PuzzleCase(graph, Position.slide(start, Position.vertexOf(start, move.piece()), move.vertex() - 1));
    }

    @Override
    public boolean isAtGoal() {
        return start == Position.goal(vertices());
    }

    @Override
    public Move slideOf(int piece) {
        return new Move(piece, Position.emptyOf(start) + 1);
    }

    /** The moves that leave these vertices empty, one after the other. The first is the start's own. */
    public List<Move> movesAlong(int[] empties) {
        List<Move> path = new ArrayList<>(empties.length);
        long position = start;
        for (int i = 1; i < empties.length; i++) {
            path.add(new Move(Position.pieceOn(position, empties[i]), empties[i - 1] + 1));
            position = Position.slide(position, empties[i], empties[i - 1]);
        }
        return path;
    }

    /** The same case with other names for its vertices and pieces. The empty vertex's home keeps its name. */
    public PuzzleCase renamed(Dice dice) {
        int[] names = Arrays.copyOf(dice.permutation(vertices() - 1), vertices());
        names[vertices() - 1] = vertices() - 1;
        return new PuzzleCase(graph.renamed(names), Position.renamed(start, names));
    }

    /** The second leads from the goal to the start. Each vertex is renamed as the home of what stands on it. */
    @Override
    public List<Case> twins(Dice dice) {
        int n = vertices();
        int[] names = IntStream.range(0, n)
                .map(vertex -> (Position.pieceOn(start, vertex) + n - 1) % n)
                .toArray();
        return List.of(renamed(dice), new PuzzleCase(graph.renamed(names), Position.of(names)));
    }

    @Override
    public List<Move> legalMoves() {
        return IntStream.range(1, vertices())
                .mapToObj(this::slideOf)
                .filter(move -> whyIllegal(move) == null)
                .toList();
    }

    /** Colour refinement. Each round labels a vertex by its neighbours, and by the home of what stands on it. */
    @Override
    public long shapeHash() {
        int n = vertices();
        long[] labels = new long[n];
        labels[n - 1] = 1;
        for (int round = 0; round < n; round++) {
            long[] old = labels.clone();
            for (int vertex = 0; vertex < n; vertex++) {
                int home = (Position.pieceOn(start, vertex) + n - 1) % n;
                labels[vertex] = Dice.mix(Dice.mix(old[vertex]) + old[home] + (home == vertex ? 1 : 0));
                for (int rest = graph.neighbours(vertex); rest != 0; rest &= rest - 1) {
                    labels[vertex] += Dice.mix(old[Graph.lowest(rest)] + (Graph.lowest(rest) == home ? 1 : 0));
                }
            }
        }
        return LongStream.of(labels).map(Dice::mix).sum();
    }

    @Override
    public long fingerprint() {
        long hash = Dice.mix(start) ^ vertices();
        for (int vertex = 0; vertex < vertices(); vertex++) {
            hash = Dice.mix(hash ^ graph.neighbours(vertex));
        }
        return hash;
    }

    @Override
    public long effort() {
        if (mayTakeLong()) {
            return effortIfLarge();
        }
        boolean guided = vertices() > CONTEST_VERTICES && graph.isDense();
        return switch (vertices()) {
            case 12 -> guided ? 2_000 : 100_000;
            case 11 -> guided ? 400 : 4_000;
            case 10 -> guided ? 80 : 200;
            default -> CONTEST_EFFORT;
        };
    }

    /** It doubles with every three edges that the pieces are from their homes, up to 5 s. */
    private long effortIfLarge() {
        if (!Solvability.isSolvable(graph, start)) {
            return LEAST_LARGE_EFFORT;
        }
        return LEAST_LARGE_EFFORT << Math.min(MOST_DOUBLINGS, pieceDistances() / 3);
    }

    /** How many edges the pieces are from their homes, all together. */
    public int pieceDistances() {
        int edges = 0;
        for (int piece = 1; piece < vertices(); piece++) {
            edges += graph.distancesFrom(piece - 1)[Position.vertexOf(start, piece)];
        }
        return edges;
    }

    @Override
    public boolean mayTakeLong() {
        return vertices() > MAX_RANKED_VERTICES;
    }

    @Override
    public void write(StringBuilder text) {
        PuzzleText.write(this, text);
    }

    @Override
    public int lines() {
        return graph.edgeCount() + 2;
    }

    @Override
    public Drawing drawing() {
        return new Drawing.Graph(
                vertices(),
                graph.edges().stream()
                        .map(edge -> new Drawing.Edge(edge.low() + 1, edge.high() + 1, "", false))
                        .toList(),
                IntStream.range(1, vertices())
                        .mapToObj(piece -> Position.vertexOf(start, piece) + 1)
                        .toList());
    }

    /** Spells a case in the contest's layout. It fills an array, which is several times as quick as an append for each number. */
    static final class PuzzleText {
        /** Two digits, and a blank or a line end. */
        private static final int NUMBER_BYTES = 3;

        private final byte[] bytes;
        private int length;

        private PuzzleText(int numbers) {
            bytes = new byte[numbers * NUMBER_BYTES];
        }

        static void write(PuzzleCase puzzle, StringBuilder out) {
            Graph graph = puzzle.graph();
            int n = graph.size();
            int edges = graph.edgeCount();
            PuzzleText text = new PuzzleText(2 * edges + (n - 1));
            if (n != PuzzleCase.CONTEST_VERTICES) {
                out.append(n).append(' ');
            }
            out.append(edges).append('\n');
            for (int low = 0; low < n; low++) {
                for (int higher = graph.neighbours(low) & (-1 << low); higher != 0; higher &= higher - 1) {
                    text.add(low + 1, ' ');
                    text.add(Graph.lowest(higher) + 1, '\n');
                }
            }
            long vertices = verticesByPiece(puzzle.start(), n);
            for (int piece = 1; piece < n; piece++) {
                text.add(Position.pieceOn(vertices, piece) + 1, piece == n - 1 ? '\n' : ' ');
            }
            out.append(new String(text.bytes, 0, text.length, ISO_8859_1));
        }

        /** The inverse permutation, packed like a position. */
        private static long verticesByPiece(long position, int n) {
            long inverse = 0;
            for (int vertex = 0; vertex < n; vertex++) {
                inverse |= Position.placed(/* piece= */ vertex, /* vertex= */ Position.pieceOn(position, vertex));
            }
            return inverse;
        }

        /** The number is a vertex, so it has two digits at most. */
        private void add(int number, char after) {
            if (number >= 10) {
                bytes[length++] = (byte) ('0' + number / 10);
            }
            bytes[length++] = (byte) ('0' + number % 10);
            bytes[length++] = (byte) after;
        }
    }
}
