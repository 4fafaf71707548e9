package bitwalk.report;

import bitwalk.run.summary.Durations;
import bitwalk.run.summary.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A histogram as the template draws it. Places and heights are percentages.
 *
 * @param top the count of the highest bar
 * @param markers percentiles, as upright lines
 */
record BarChart(List<Bar> bars, List<Tick> ticks, List<Tick> markers, String top) {
    private static final int MOST_BARS = 48;
    private static final int BARS_PER_DECADE = 8;

    record Bar(String height, String tip, boolean filled) {}

    record Tick(String at, String label) {}

    /** How many cases took each number of moves. There must be one. */
    static BarChart ofMoves(Map<Long, Long> moves) {
        long most = Collections.max(moves.keySet());
        int width = (int) (most / MOST_BARS + 1);
        long[] counts = new long[(int) Math.max(8, most / width + 1)];
        moves.forEach((value, count) -> counts[(int) (value / width)] += count);
        long span = (long) counts.length * width;
        long step = LongStream.iterate(1, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(nice -> 7 * nice >= span)
                .findFirst()
                .orElseThrow();
        List<Tick> ticks = LongStream.iterate(0, value -> value < span, value -> value + step)
                .mapToObj(value -> new Tick(percent((value + 0.5) / span), Long.toString(value)))
                .toList();
        return of(
                counts,
                bar -> (width == 1
                        ? Words.count(bar, "move")
                        : bar * width + " to " + ((bar + 1) * width - 1) + " moves"),
                ticks,
                List.of());
    }

    /** Times on a logarithmic axis. There must be one. */
    static BarChart ofTimes(Durations nanos) {
        SortedMap<Long, Long> buckets = nanos.buckets();
        int first = (int) log(buckets.firstKey());
        int decades = (int) log(nanos.max()) + 1 - first;
        long[] counts = new long[decades * BARS_PER_DECADE];
        buckets.forEach((least, count) -> counts[(int) ((log(least) - first) * BARS_PER_DECADE)] += count);
        List<Tick> markers = List.of(
                new Tick(percent((log(nanos.percentile(0.5)) - first) / decades), "median"),
                new Tick(percent((log(nanos.percentile(0.99)) - first) / decades), "p99"));
        return of(
                counts,
                bar -> "from " + Words.duration(Math.pow(10, first + (double) bar / BARS_PER_DECADE)),
                decadeTicks(first, decades, Words::duration),
                markers);
    }

    /** A tick at each power of ten of an axis that starts at {@code 10^first}. */
    static List<Tick> decadeTicks(int first, int decades, DoubleFunction<String> label) {
        return IntStream.rangeClosed(0, decades)
                .filter(decade -> decades < 7 || decade % 2 == 0)
                .mapToObj(decade ->
                        new Tick(percent((double) decade / decades), label.apply(Math.pow(10, first + decade))))
                .toList();
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f", 100 * share);
    }

    private static BarChart of(long[] counts, IntFunction<String> label, List<Tick> ticks, List<Tick> markers) {
        long top = Arrays.stream(counts).max().orElse(1);
        List<Bar> bars = IntStream.range(0, counts.length)
                .mapToObj(bar -> new Bar(
                        percent((double) counts[bar] / top),
                        label.apply(bar) + ": " + Words.count(counts[bar], "case"),
                        counts[bar] > 0))
                .toList();
        return new BarChart(bars, ticks, markers, Words.count(top, "case"));
    }

    private static double log(long value) {
        return Math.log10((double) Math.max(1, value));
    }
}
