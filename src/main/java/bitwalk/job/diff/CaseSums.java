package bitwalk.job.diff;

import static java.util.Objects.requireNonNullElse;

import bitwalk.job.RunRows;
import bitwalk.problem.Dice;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RowReader;
import bitwalk.storage.Stat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sums a hash of all that {@code diff} compares, for each bucket of cases. A bucket with equal sums in two runs has no difference,
 * but for a chance of one in 2^64. Neighbouring cases of a source share a bucket, so a few differences lead to few parts.
 */
final class CaseSums {
    private static final int BUCKET_BITS = 14;
    private static final int NEIGHBOUR_BITS = 12;

    private final long[] sums = new long[1 << BUCKET_BITS];
    private final long[] rows = new long[1 << BUCKET_BITS];

    private final List<Part> parts = new ArrayList<>();

    /** {@code buckets} has a bit for each in which it has rows. A {@link BitSet} would not survive Kryo. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Part(Stat file, long[] buckets) {}

    /** {@code solutions} gives each solution whose verdicts are compared its name in the later run. */
    static CaseSums of(RunRows run, Map<String, String> solutions) throws IOException {
        CaseSums all = new CaseSums();
        for (CaseSums some : run.eachHand((parts, worker) -> {
            CaseSums sums = new CaseSums();
            for (Stat part : parts) {
                BitSet buckets = new BitSet();
                try (RowReader reader = RowReader.open(worker.storage(), part, CaseRows.COLUMNS)) {
                    for (Row row = reader.next(); row != null; row = reader.next()) {
                        if (row.has(Column.CASE_INDEX)) {
                            buckets.set(sums.add(row, solutions));
                        }
                    }
                }
                sums.parts.add(new Part(part, buckets.toLongArray()));
            }
            return sums;
        })) {
            Arrays.setAll(all.sums, bucket -> all.sums[bucket] + some.sums[bucket]);
            Arrays.setAll(all.rows, bucket -> all.rows[bucket] + some.rows[bucket]);
            all.parts.addAll(some.parts);
        }
        return all;
    }

    static int bucketOf(Row row) {
        return bucketOf(hash(0, row.source()), row.valueOf(Column.CASE_INDEX));
    }

    private static int bucketOf(long source, long index) {
        return (int) (Dice.mix(source + (index >>> NEIGHBOUR_BITS)) >>> -BUCKET_BITS);
    }

    /** Returns its bucket. */
    private int add(Row row, Map<String, String> solutions) {
        long source = hash(0, row.source());
        int bucket = bucketOf(source, row.valueOf(Column.CASE_INDEX));
        long posed = Dice.mix(Dice.mix(source + row.valueOf(Column.CASE_INDEX))
                + (row.has(Column.FINGERPRINT) ? Dice.mix(row.valueOf(Column.FINGERPRINT)) : 0));
        if (!row.isFurther() && row.has(Column.STATUS)) {
            sums[bucket] += hash(hash(posed, row.text(Column.STATUS)), row.text(Column.ANSWER));
        }
        String solution =
                row.has(Column.VERDICT) ? solutions.get(requireNonNullElse(row.text(Column.SOLUTION), "")) : null;
        if (solution != null) {
            sums[bucket] += hash(hash(~posed, solution), row.text(Column.VERDICT));
        }
        rows[bucket]++;
        return bucket;
    }

    private static long hash(long seed, @Nullable String text) {
        long hash = seed;
        for (int i = 0; text != null && i < text.length(); i++) {
            hash = Long.rotateLeft((hash + text.charAt(i)) * 0x9E3779B97F4A7C15L, 29);
        }
        return Dice.mix(Dice.mix(hash) + (text == null ? -1 : text.length()));
    }

    BitSet differingFrom(CaseSums other) {
        BitSet buckets = new BitSet();
        IntStream.range(0, sums.length)
                .filter(bucket -> sums[bucket] != other.sums[bucket])
                .forEach(buckets::set);
        return buckets;
    }

    long rowsIn(BitSet buckets) {
        return buckets.stream().mapToLong(bucket -> rows[bucket]).sum();
    }

    /** Those of the run's parts that have rows in these buckets. */
    List<Stat> partsWith(BitSet buckets) {
        return parts.stream()
                .filter(part -> BitSet.valueOf(part.buckets).intersects(buckets))
                .map(Part::file)
                .toList();
    }
}
