package bitwalk.run.summary;

import java.util.SortedMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** Times in nanoseconds, counted in buckets. A percentile is within 1% of the true one, and the longest time is exact. */
public final class Durations {
    private final Histogram histogram = new Histogram(2);
    private long max;

    public void add(long nanos) {
        histogram.recordValue(Math.max(0, nanos));
        max = Math.max(max, nanos);
    }

    public void merge(Durations other) {
        histogram.add(other.histogram);
        max = Math.max(max, other.max);
    }

    public long total() {
        return histogram.getTotalCount();
    }

    public long max() {
        return max;
    }

    /** The time that this share of all are at or below; 0 if there are none. */
    public long percentile(double share) {
        return Math.min(max, histogram.getValueAtPercentile(100 * share));
    }

    /** How many times each bucket has, by the least time in it. Empty buckets are left out. */
    public SortedMap<Long, Long> buckets() {
        SortedMap<Long, Long> buckets = new TreeMap<>();
        histogram
                .recordedValues()
                .forEach(bucket -> buckets.put(
                        histogram.lowestEquivalentValue(bucket.getValueIteratedTo()),
                        bucket.getCountAtValueIteratedTo()));
        return buckets;
    }
}
