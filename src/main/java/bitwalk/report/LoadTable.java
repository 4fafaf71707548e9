package bitwalk.report;

import bitwalk.run.summary.Statistics;
import bitwalk.run.summary.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How the work fell to the executors. On a large cluster, only the busiest are listed.
 *
 * @param skew a sentence on how even that was; null with fewer than two executors
 */
record LoadTable(List<Line> executors, @Nullable String skew) {
    private static final int MOST_EXECUTORS = 40;

    record Line(String name, String cases, String time, String width) {}

    static LoadTable of(SortedMap<String, Statistics.Load> loads) {
        long[] nanos = loads.values().stream()
                .mapToLong(Statistics.Load::nanos)
                .sorted()
                .toArray();
        long most = nanos.length == 0 ? 1 : Math.max(1, nanos[nanos.length - 1]);
        long leastShown = nanos.length > MOST_EXECUTORS ? nanos[nanos.length - MOST_EXECUTORS] : 0;
        double mean = Math.max(1, Arrays.stream(nanos).average().orElse(1));
        List<Line> lines = loads.entrySet().stream()
                .filter(load -> load.getValue().nanos() >= leastShown)
                .limit(MOST_EXECUTORS)
                .map(load -> new Line(
                        load.getKey(),
                        Words.count(load.getValue().cases(), "case"),
                        Words.duration((double) load.getValue().nanos()),
                        BarChart.percent((double) load.getValue().nanos() / most)))
                .toList();
        String skew =
                String.format(Locale.ROOT, "The busiest of %d worked %.2f times the mean.", nanos.length, most / mean);
        return new LoadTable(lines, nanos.length < 2 ? null : skew);
    }
}
