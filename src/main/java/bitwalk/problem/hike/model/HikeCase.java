package bitwalk.problem.hike.model;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Drawing;
import bitwalk.problem.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * A coloured graph and where the pieces start.
 *
 * @param start a {@link Triple}
 */
public record HikeCase(ColourMatrix matrix, long start) implements Case {
    public static final int MAX_VERTICES = 2048;

    /** Up to this size, a search can afford a bit for every triple, and to visit them all. */
    public static final int DENSE_VERTICES = 512;

    public static final int CONTEST_VERTICES = 50;

    private static final int REFINEMENTS = 3;

    @Override
    public int vertices() {
        return matrix.size();
    }

    public HikeCase startingAt(long triple) {
        return new HikeCase(matrix, triple);
    }

    /** The same case with other names for its vertices. */
    public HikeCase renamed(Dice dice) {
        int[] oldNames = dice.permutation(vertices());
        IntUnaryOperator place = piece -> ArrayUtils.indexOf(oldNames, Triple.vertex(start, piece));
        return new HikeCase(
                matrix.induced(oldNames), Triple.of(place.applyAsInt(0), place.applyAsInt(1), place.applyAsInt(2)));
    }

    @Override
    public List<Case> twins(Dice dice) {
        return List.of(renamed(dice));
    }

    @Override
    public List<Move> legalMoves() {
        return IntStream.range(0, 3 * vertices())
                .filter(i -> allows(start, i % 3, i / 3))
                .mapToObj(i -> new Move(i % 3 + 1, i / 3 + 1))
                .toList();
    }

    /** Colour refinement. Each round labels a vertex by its edges and their other ends, and a colour by the ends of its edges. */
    @Override
    public long shapeHash() {
        long[] labels = new long[vertices()];
        long[] colours = new long[1 << Byte.SIZE];
        IntStream.range(0, 3).forEach(piece -> labels[Triple.vertex(start, piece)]++);
        for (int round = 0; round < REFINEMENTS; round++) {
            long[] oldLabels = labels.clone();
            long[] oldColours = colours.clone();
            for (int from = 0; from < vertices(); from++) {
                for (int to = 0; to < vertices(); to++) {
                    long edge = Dice.mix(oldLabels[from]
                            + 3 * oldLabels[to]
                            + 9 * oldColours[matrix.colour(from, to)]
                            + (from == to ? 27 : 0));
                    labels[from] += edge;
                    colours[matrix.colour(from, to)] += edge;
                }
            }
        }
        return LongStream.of(labels).map(Dice::mix).sum();
    }

    /** The move rule. */
    public boolean allows(long triple, int piece, int to) {
        return matrix.colour(Triple.vertex(triple, piece), to) == matrix.colourFor(triple, piece);
    }

    @Override
    public @Nullable String whyIllegal(Move move) {
        int piece = move.piece() - 1;
        int to = move.vertex() - 1;
        if (piece < 0 || piece > 2) {
            return "pieces count from 1 to 3";
        }
        if (to < 0 || to >= vertices()) {
            return "vertices count from 1 to " + vertices();
        }
        return allows(start, piece, to)
                ? null
                : "its edge " + describeEdge(Triple.vertex(start, piece), to) + ", but the other pieces' edge "
                        + describeEdge(Triple.firstOther(start, piece), Triple.secondOther(start, piece));
    }

    @Override
    public Case after(Move move) {
        return startingAt(Triple.moved(start, move.piece() - 1, move.vertex() - 1));
    }

    @Override
    public boolean isAtGoal() {
        return Triple.isGoal(start);
    }

    private String describeEdge(int from, int to) {
        return "from " + (from + 1) + " to " + (to + 1) + " has colour '" + (char) matrix.colour(from, to) + "'";
    }

    @Override
    public long fingerprint() {
        return Dice.mix(matrix.hash() ^ startInFingerprint());
    }

    /** Stored runs fix this layout: the low ten bits of each piece's vertex, and above those the eleventh of each. */
    private long startInFingerprint() {
        long bits = 0;
        for (int piece = 0; piece < 3; piece++) {
            long vertex = Triple.vertex(start, piece);
            bits |= ((vertex & 0x3FF) << (10 * piece)) | ((vertex >>> 10) << (30 + piece));
        }
        return bits;
    }

    @Override
    public long effort() {
        return effortOf(vertices());
    }

    /** Past {@link #DENSE_VERTICES}, most cases take little more than their reading. */
    public static long effortOf(long n) {
        if (n > DENSE_VERTICES) {
            return n * n / 200;
        }
        return n <= Long.SIZE ? 10 : n * n * n / 1000;
    }

    @Override
    public boolean mayTakeLong() {
        return vertices() > DENSE_VERTICES;
    }

    @Override
    public void write(StringBuilder text) {
        int n = vertices();
        text.append(n);
        for (int piece = 0; piece < 3; piece++) {
            text.append(' ').append(Triple.vertex(start, piece) + 1);
        }
        text.append('\n');
        text.append(matrix.text());
    }

    @Override
    public int lines() {
        return 1 + vertices();
    }

    @Override
    public Drawing drawing() {
        List<Drawing.Edge> edges = new ArrayList<>();
        for (int from = 0; from < vertices(); from++) {
            for (int to = 0; to < vertices(); to++) {
                boolean directed = matrix.colour(from, to) != matrix.colour(to, from);
                if (directed || from <= to) {
                    edges.add(
                            new Drawing.Edge(from + 1, to + 1, Character.toString(matrix.colour(from, to)), directed));
                }
            }
        }
        return new Drawing.Graph(
                vertices(),
                edges,
                IntStream.range(0, 3)
                        .mapToObj(piece -> Triple.vertex(start, piece) + 1)
                        .toList());
    }
}
