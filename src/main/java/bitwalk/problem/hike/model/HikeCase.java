package bitwalk.problem.hike.model;

import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Drawing;
import bitwalk.problem.Move;
import bitwalk.problem.Replay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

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
    public Map<Move, Case> neighbours() {
        Map<Move, Case> neighbours = new HashMap<>();
        for (int piece = 0; piece < 3; piece++) {
            for (int to = 0; to < vertices(); to++) {
                if (allows(start, piece, to)) {
                    neighbours.put(new Move(piece + 1, to + 1), startingAt(Triple.moved(start, piece, to)));
                }
            }
        }
        return neighbours;
    }

    /** The move rule. */
    public boolean allows(long triple, int piece, int to) {
        return matrix.colour(Triple.vertex(triple, piece), to) == matrix.colourFor(triple, piece);
    }

    @Override
    public Replay replay(List<Move> path) {
        long triple = start;
        for (int index = 0; index < path.size(); index++) {
            int piece = path.get(index).piece() - 1;
            int to = path.get(index).vertex() - 1;
            if (piece < 0 || piece > 2) {
                return new Replay.Illegal(index, "pieces count from 1 to 3");
            }
            if (to < 0 || to >= vertices()) {
                return new Replay.Illegal(index, "vertices count from 1 to " + vertices());
            }
            if (!allows(triple, piece, to)) {
                return new Replay.Illegal(
                        index,
                        "its edge " + describeEdge(Triple.vertex(triple, piece), to) + ", but the other pieces' edge "
                                + describeEdge(Triple.firstOther(triple, piece), Triple.secondOther(triple, piece)));
            }
            triple = Triple.moved(triple, piece, to);
        }
        return new Replay.Legal(Triple.isGoal(triple));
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
