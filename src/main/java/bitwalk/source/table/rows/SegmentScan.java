package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.source.Splitter;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The first pass over segments. Of one that is read in place, it only notes where tasks can start, and what the rows cost. Once
 * a thousand rows have been quick to solve, with their answers in one style, it looks at just a sample of the rest. Other segments
 * go to the {@link RowCopier}, and so does one with a list of tests in a row, which tasks may have to share.
 */
public final class SegmentScan {
    private static final int FIRST_READ = 1000;

    /** A prime, so that the sample keeps in step with no pattern of the rows. */
    private static final int SAMPLED_ONE_IN = 61;

    public record Order(TableFile table, Segment segment) {}

    private final Worker worker;
    private final Queue<Order> toCopy = new ArrayDeque<>();
    private @Nullable SegmentReader copying;

    private SegmentScan(Worker worker) {
        this.worker = worker;
    }

    /** With {@code inPlace} false, all rows are copied. */
    public static List<RowCopier.Copied> run(Cluster cluster, List<Order> orders, RowCopier shared, boolean inPlace)
            throws IOException {
        List<List<Order>> hands = cluster.deal(orders, TableFile.MOST_PER_TASK);
        RowCopier copier = shared.sharedBy(hands.size());
        return cluster
                .run("reading", hands, (hand, worker) -> new SegmentScan(worker).scan(hand, copier, inPlace))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<RowCopier.Copied> scan(List<Order> orders, RowCopier copier, boolean inPlace) throws IOException {
        List<RowCopier.Copied> found = new ArrayList<>();
        for (Order order : orders) {
            RowCopier.Copied surveyed = inPlace && order.segment.isReadInPlace() ? survey(order, copier) : null;
            if (surveyed == null) {
                toCopy.add(order);
            } else {
                found.add(surveyed);
            }
        }
        if (!toCopy.isEmpty()) {
            try (Closeable unused = () -> IOUtils.close(copying)) {
                found.add(copier.copy(this::nextToCopy, worker));
            }
        }
        return found;
    }

    private @Nullable TableRecord nextToCopy() throws IOException {
        TableRecord record = copying == null ? null : copying.next(0, Long.MAX_VALUE);
        while (record == null && !toCopy.isEmpty()) {
            IOUtils.close(copying);
            Order order = toCopy.remove();
            copying = new SegmentReader(worker, order.table, order.segment, null);
            record = copying.next(0, Long.MAX_VALUE);
        }
        return record;
    }

    /** Null if it must be copied after all. */
    private RowCopier.@Nullable Copied survey(Order order, RowCopier copier) throws IOException {
        RowCopier.Copied found = new RowCopier.Copied();
        RowEfforts efforts = new RowEfforts(copier.reading());
        Splitter<Segment.Place> splitter;
        long tests = 0;
        try (SegmentReader rows = new SegmentReader(worker, order.table, order.segment, null)) {
            TableRecord record = rows.next(0, Long.MAX_VALUE);
            if (record == null) {
                return found;
            }
            splitter = new Splitter<>(copier.mostSplits(), 0, rows.place());
            for (int weight = 1; record != null; record = rows.next(weight - 1, Long.MAX_VALUE)) {
                if (record.tests().size() > 1) {
                    return null;
                }
                for (TableTest test : record.tests()) {
                    splitter.add(rows.place(), weight * efforts.of(test, weight > 1));
                    if (test.hasAnswer()) {
                        found.style().add(requireNonNull(test.output()), record.numeric(), weight);
                    }
                    tests += weight;
                }
                boolean even = tests > FIRST_READ
                        && !efforts.metCostly()
                        && found.style().isUniformIn(tests);
                weight = even ? SAMPLED_ONE_IN : 1;
            }
        }
        order.table.blob().checkUnchanged(worker.storage());
        List<Splitter.Range<Segment.Place>> ranges = splitter.ranges();
        for (int i = 0; i < ranges.size(); i++) {
            Splitter.Range<Segment.Place> range = ranges.get(i);
            long end = i + 1 < ranges.size()
                    ? requireNonNull(ranges.get(i + 1).from()).row()
                    : Long.MAX_VALUE;
            found.splits()
                    .add(new RowRange(
                            order.table,
                            order.segment,
                            requireNonNull(range.from()),
                            end,
                            range.items(),
                            range.effort()));
        }
        return found;
    }
}
