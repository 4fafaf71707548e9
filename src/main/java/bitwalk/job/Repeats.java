package bitwalk.job;

import bitwalk.job.engine.Part;
import bitwalk.job.engine.Sink;
import bitwalk.run.summary.FingerprintWriter;
import bitwalk.run.summary.Fingerprints;
import bitwalk.spark.Packed;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The cases that have the fingerprint of an earlier one.
 *
 * @param first a few of them in words, each with the case that it repeats
 */
public record Repeats(long count, boolean estimated, List<String> first) {
    /** As many fingerprints as one JVM looks through in a fraction of a second, and in a small heap. */
    public static final int AT_ONCE = 2_000_000;

    /** Notes each case's fingerprint. */
    public static final Sink<Fingerprints> SINK = new Sink<>("repeats", task -> {
        FingerprintWriter writer = new FingerprintWriter(task.storage(), task.attempt(), task.part());
        return new Sink.Writer<>(writer, writer::fingerprints);
    });

    private static final int READS_AT_ONCE = 32;

    /** Spreads the buckets of a large run over tasks. */
    static Repeats exactly(Workers workers, List<Part> parts, int atOnce) throws IOException {
        List<Fingerprints> all = SINK.statesOf(parts);
        int step = bucketsAtOnce(all, atOnce);
        if (step == Fingerprints.BUCKETS) {
            return cheaply(workers, parts, atOnce);
        }
        Packed<List<Fingerprints>> packed = Packed.of(all);
        List<Integer> firstBuckets = IntStream.iterate(
                        0, bucket -> bucket < Fingerprints.BUCKETS, bucket -> bucket + step)
                .boxed()
                .toList();
        List<Fingerprints.Count> counts = workers.run(
                "counting repeats",
                firstBuckets,
                (first, worker) -> betweenBlocks(
                        worker.storage(), packed.get(), first, Math.min(Fingerprints.BUCKETS, first + step)));
        return of(
                workers.storage(),
                all,
                counts.stream().reduce(Fingerprints.Count.NONE, Fingerprints.Count::plus),
                false);
    }

    /** Exact for a small run. In a large one, the repeats between tasks are counted in a share of the buckets, and scaled up. */
    public static Repeats cheaply(Workers workers, List<Part> parts, int atOnce) throws IOException {
        List<Fingerprints> all = SINK.statesOf(parts);
        int buckets = bucketsAtOnce(all, atOnce);
        Fingerprints.Count sample = betweenBlocks(workers.storage(), all, 0, buckets);
        return of(
                workers.storage(),
                all,
                new Fingerprints.Count(sample.repeats() * Fingerprints.BUCKETS / buckets, sample.first()),
                buckets < Fingerprints.BUCKETS);
    }

    /** With these entries added, for the manifest. */
    Map<String, Object> andCounts(Map<String, ?> others) {
        Map<String, Object> counts = new LinkedHashMap<>(others);
        counts.put("repeats", count);
        counts.put("repeats_estimated", estimated);
        return counts;
    }

    /** A run may have thousands of parts, and each takes a request. */
    static Fingerprints.Count betweenBlocks(Storage storage, List<Fingerprints> parts, int from, int to)
            throws IOException {
        return Fingerprints.betweenBlocks(new IoThreads(READS_AT_ONCE, "counting repeats", Feedback.NONE)
                .map(parts, part -> part.read(storage, from, to)));
    }

    private static int bucketsAtOnce(List<Fingerprints> all, int atOnce) {
        long entries =
                Math.max(atOnce, all.stream().mapToLong(Fingerprints::entries).sum());
        return (int) Math.max(1, (long) Fingerprints.BUCKETS * atOnce / entries);
    }

    private static Repeats of(
            Storage storage, List<Fingerprints> all, Fingerprints.Count betweenBlocks, boolean estimated)
            throws IOException {
        Fingerprints.Count count =
                all.stream().map(Fingerprints::withinBlocks).reduce(betweenBlocks, Fingerprints.Count::plus);
        List<String> first = new ArrayList<>();
        for (Fingerprints.Pair pair : count.first()) {
            first.add(Fingerprints.describe(storage, all, pair.later()) + " repeats "
                    + Fingerprints.describe(storage, all, pair.earlier()));
        }
        return new Repeats(count.repeats(), estimated, first);
    }
}
