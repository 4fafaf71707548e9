package bitwalk.job.diff;

import static java.util.Objects.requireNonNull;

import bitwalk.job.RunRows;
import bitwalk.run.rows.Column;
import bitwalk.spark.Packed;
import bitwalk.spark.Shuffles;
import bitwalk.storage.NaturalOrder;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.stream.Streams;
import org.apache.spark.api.java.JavaPairRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * {@code diff}: compares two runs case by case. {@link CaseSums} shows which buckets of cases differ. One sort of their rows
 * brings each case's two rows together, and puts the differences in order.
 *
 * @param solutions whose verdicts are compared
 */
public record DiffJob(RunRows before, RunRows after, SolutionPairs solutions) {

    /** Few enough for one task to sort in a small heap, and for the driver to hold their differences. */
    private static final int ROWS_PER_PARTITION = 200_000;

    private static final String BEFORE = "before";

    /** The differences in natural order. The driver holds one partition of them at a time. */
    public Iterator<Difference> run() throws IOException {
        CaseSums earlier = CaseSums.of(before, new HashMap<>(solutions.later()));
        CaseSums later = CaseSums.of(
                after, solutions.later().values().stream().collect(Collectors.toMap(name -> name, name -> name)));
        BitSet buckets = earlier.differingFrom(later);
        if (buckets.isEmpty()) {
            return Collections.emptyIterator();
        }
        int partitions = (int) (1 + (earlier.rowsIn(buckets) + later.rowsIn(buckets)) / ROWS_PER_PARTITION);
        SolutionPairs compared = solutions;
        Iterator<byte[]> packed = Shuffles.sort(
                        keyed(before, earlier, buckets, BEFORE).union(keyed(after, later, buckets, "after")),
                        new CaseOrder(),
                        partitions)
                .mapPartitions(rows ->
                        List.of(Packed.of(compare(rows, compared)).bytes()).iterator())
                .toLocalIterator();
        return Streams.of(packed)
                .flatMap(bytes -> new Packed<List<Difference>>(bytes).get().stream())
                .iterator();
    }

    /** By source and case, the run's name and then what is compared. */
    private static JavaPairRDD<Tuple2<String, Long>, @Nullable String[]> keyed(
            RunRows rows, CaseSums sums, BitSet buckets, String run) throws IOException {
        return rows.read(sums.partsWith(buckets), CaseRows.COLUMNS)
                .filter(row -> row.has(Column.CASE_INDEX) && buckets.get(CaseSums.bucketOf(row)))
                .mapToPair(row -> new Tuple2<>(
                        new Tuple2<>(row.source(), requireNonNull(row.number(Column.CASE_INDEX))),
                        CaseRows.valuesOf(run, row)));
    }

    private static List<Difference> compare(
            Iterator<Tuple2<Tuple2<String, Long>, @Nullable String[]>> sorted, SolutionPairs solutions) {
        List<Difference> differences = new ArrayList<>();
        Tuple2<Tuple2<String, Long>, @Nullable String[]> row = sorted.hasNext() ? sorted.next() : null;
        while (row != null) {
            Tuple2<String, Long> key = row._1();
            CaseRows earlier = new CaseRows();
            CaseRows later = new CaseRows();
            for (; row != null && row._1().equals(key); row = sorted.hasNext() ? sorted.next() : null) {
                (BEFORE.equals(row._2()[0]) ? earlier : later).add(row._2());
            }
            differences.addAll(earlier.changesIn(later, key._1(), key._2(), solutions));
        }
        return differences;
    }

    private record CaseOrder() implements Comparator<Tuple2<String, Long>>, Serializable {
        @Override
        public int compare(Tuple2<String, Long> left, Tuple2<String, Long> right) {
            return left._1().equals(right._1())
                    ? left._2().compareTo(right._2())
                    : NaturalOrder.compare(left._1(), right._1());
        }
    }
}
