package bitwalk.report;

import bitwalk.run.summary.Statistics;
import bitwalk.run.summary.Words;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import bitwalk.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many of a solution's answers, or of the stored ones, are right, by the true number of moves. */
record ShareByLength(String title, List<Sections.Count> lines) {
    private static final int MOST_LINES = 20;

    /** One for each that has a wrong answer. */
    static List<ShareByLength> of(Statistics statistics) {
        Map<Statistics.Judged, Long> judged = statistics.judged();
        return judged.keySet().stream()
                .filter(key -> !key.right() && statistics.tally().count(Verdict.WA) > 0)
                .map(Statistics.Judged::solution)
                .distinct()
                .sorted(NaturalOrder::compare)
                .map(solution -> of(solution, judged))
                .toList();
    }

    private static ShareByLength of(String solution, Map<Statistics.Judged, Long> judged) {
        List<Statistics.Judged> own = judged.keySet().stream()
                .filter(key -> key.solution().equals(solution))
                .toList();
        LongSummaryStatistics lengths =
                own.stream().mapToLong(Statistics.Judged::moves).summaryStatistics();
        long width = (lengths.getMax() - lengths.getMin()) / MOST_LINES + 1;
        SortedMap<Long, long[]> rightAndAll = new TreeMap<>();
        for (Statistics.Judged key : own) {
            long[] counts = rightAndAll.computeIfAbsent(
                    key.moves() - (key.moves() - lengths.getMin()) % width, unused -> new long[2]);
            counts[0] += key.right() ? judged.getOrDefault(key, 0L) : 0;
            counts[1] += judged.getOrDefault(key, 0L);
        }
        List<Sections.Count> lines = new ArrayList<>();
        rightAndAll.forEach((least, counts) -> lines.add(new Sections.Count(
                Words.lengths(least, width),
                Words.number(counts[0]) + " of " + Words.number(counts[1]),
                BarChart.percent((double) counts[0] / counts[1]),
                "good")));
        return new ShareByLength(
                "Right answers by true length" + (solution.isEmpty() ? "" : ": " + Printable.of(solution)), lines);
    }
}
