package bitwalk.report;

import bitwalk.run.summary.Statistics;
import bitwalk.run.summary.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Solve time against states searched, on logarithmic axes, as the template draws it. Places are percentages. */
record HeatMap(
        List<Square> squares, String width, String height, List<BarChart.Tick> ticks, List<BarChart.Tick> rises) {
    record Square(String left, String bottom, String opacity, String tip) {}

    /** There must be a cell. */
    static HeatMap of(Map<Statistics.Bin, Long> cells) {
        Axis states = Axis.of(cells.keySet().stream().mapToInt(Statistics.Bin::states));
        Axis nanos = Axis.of(cells.keySet().stream().mapToInt(Statistics.Bin::nanos));
        double darkest = Math.log1p((double) Collections.max(cells.values()));
        List<Square> squares = cells.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingInt(Statistics.Bin::states).thenComparingInt(Statistics.Bin::nanos)))
                .map(cell -> new Square(
                        states.place(cell.getKey().states()),
                        nanos.place(cell.getKey().nanos()),
                        BarChart.percent(0.1 + 0.9 * Math.log1p((double) cell.getValue()) / darkest),
                        Words.count(cell.getValue(), "case")))
                .toList();
        return new HeatMap(
                squares,
                states.cellSize(),
                nanos.cellSize(),
                BarChart.decadeTicks(states.first, states.decades, HeatMap::shortNumber),
                BarChart.decadeTicks(nanos.first, nanos.decades, Words::duration));
    }

    private static String shortNumber(double value) {
        return value >= 1e6
                ? Math.round(value / 1e6) + "M"
                : value >= 1e3 ? Math.round(value / 1e3) + "k" : Long.toString(Math.round(value));
    }

    private record Axis(int first, int decades) {
        static Axis of(IntStream cells) {
            IntSummaryStatistics range = cells.summaryStatistics();
            int first = range.getMin() / Statistics.CELLS_PER_DECADE;
            return new Axis(first, range.getMax() / Statistics.CELLS_PER_DECADE + 1 - first);
        }

        String place(int cell) {
            return BarChart.percent(((double) cell / Statistics.CELLS_PER_DECADE - first) / decades);
        }

        String cellSize() {
            return BarChart.percent(1.0 / Statistics.CELLS_PER_DECADE / decades);
        }
    }
}
