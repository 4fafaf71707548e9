package bitwalk.report;

import bitwalk.problem.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A case on a graph as the template draws it, with the vertices on a circle in a square of side 100.
 *
 * @param legend the edges' labels, each with its colour
 */
record GraphPicture(List<Line> lines, List<Dot> dots, List<Label> pieces, List<Line> legend, String radius) {
    /** Past this a picture shows nothing that a person could follow. */
    static final int MOST_VERTICES = 24;

    private static final int COLOURS = 8;
    private static final List<Integer> DASH_LENGTHS = List.of(3, 1, 7);
    private static final double RING = 33;

    /** {@code style} numbers one of the style sheet's colours, or is "plain". {@code dashes} is an SVG dash array. */
    record Line(String path, String style, String dashes, boolean directed, String label) {}

    record Dot(String x, String y, int number, boolean occupied) {}

    record Label(String x, String y, String text) {}

    static GraphPicture of(Drawing.Graph drawing) {
        int n = drawing.vertices();
        double radius = Math.min(5.5, 75.0 / n);
        List<String> labels = drawing.edges().stream()
                .map(Drawing.Edge::label)
                .filter(label -> !label.isEmpty())
                .distinct()
                .sorted()
                .toList();
        Function<Drawing.Edge, String> path =
                edge -> edge.from() == edge.to() ? loop(edge.from(), n, radius) : curve(edge, n, radius);
        List<Dot> dots = new ArrayList<>();
        List<Label> pieces = new ArrayList<>();
        for (int vertex = 1; vertex <= n; vertex++) {
            int here = vertex;
            String names = IntStream.range(0, drawing.pieces().size())
                    .filter(piece -> drawing.pieces().get(piece) == here)
                    .mapToObj(piece -> "P" + (piece + 1))
                    .collect(Collectors.joining(" "));
            dots.add(new Dot(text(x(vertex, n, RING)), text(y(vertex, n, RING)), vertex, !names.isEmpty()));
            boolean looped = drawing.edges().stream().anyMatch(edge -> edge.from() == here && edge.to() == here);
            double distance = RING + radius * (looped ? 2.2 : 1) + 4;
            if (!names.isEmpty()) {
                pieces.add(new Label(
                        text(x(vertex, n, distance + 0.6 * names.length())), text(y(vertex, n, distance)), names));
            }
        }
        return new GraphPicture(
                drawing.edges().stream()
                        .map(edge -> line(path.apply(edge), edge.label(), edge.directed(), labels))
                        .toList(),
                dots,
                pieces,
                labels.stream()
                        .map(label -> line("M0 4H22", label, false, labels))
                        .toList(),
                text(radius));
    }

    private static Line line(String path, String label, boolean directed, List<String> labels) {
        int index = labels.indexOf(label);
        return new Line(
                path,
                index < 0 ? "plain" : Integer.toString(index % COLOURS),
                dashes(index / COLOURS),
                directed,
                label);
    }

    /** Each time the colours come round again, they get a pattern of their own. */
    private static String dashes(int round) {
        return round == 0
                ? "none"
                : DASH_LENGTHS.get((round - 1) % DASH_LENGTHS.size()) + " "
                        + (2 + 2 * ((round - 1) / DASH_LENGTHS.size()));
    }

    /** A one-way edge bends to its right and stops short, so that both directions and their arrows show. */
    private static String curve(Drawing.Edge edge, int n, double radius) {
        double x1 = x(edge.from(), n, RING);
        double y1 = y(edge.from(), n, RING);
        double dx = x(edge.to(), n, RING) - x1;
        double dy = y(edge.to(), n, RING) - y1;
        double bend = edge.directed() ? 0.12 : 0;
        double reach = edge.directed() ? 1 - (radius + 1) / Math.hypot(dx, dy) : 1;
        return "M" + point(x1, y1) + "Q" + point(x1 + dx / 2 - bend * dy, y1 + dy / 2 + bend * dx) + " "
                + point(x1 + reach * dx - (1 - reach) * bend * dy, y1 + reach * dy + (1 - reach) * bend * dx);
    }

    private static String loop(int vertex, int n, double radius) {
        double size = 0.75 * radius;
        String arc = "a" + point(size, size) + " 0 1 0 ";
        return "M" + point(x(vertex, n, RING + 1.3 * radius) - size, y(vertex, n, RING + 1.3 * radius)) + arc
                + point(2 * size, 0) + arc + point(-2 * size, 0);
    }

    private static double x(int vertex, int n, double distance) {
        return 50 + distance * Math.sin(2 * Math.PI * (vertex - 1) / n);
    }

    private static double y(int vertex, int n, double distance) {
        return 50 - distance * Math.cos(2 * Math.PI * (vertex - 1) / n);
    }

    private static String point(double x, double y) {
        return text(x) + " " + text(y);
    }

    private static String text(double coordinate) {
        return String.format(Locale.ROOT, "%.1f", coordinate);
    }
}
