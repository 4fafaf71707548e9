package bitwalk.source.table.rows;

import bitwalk.input.UnreadableException;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The first pass over segments. One that is read in place gets a {@link RowSurvey}, by a task for each chunk if it has cuts, and again by
 * one task if those don't join. The others go to the {@link RowCopier}.
 */
public final class SegmentScan {

    public record Order(TableFile table, Segment segment) {}

    private record Chunk(Order order, long from, long to) {
        /** One survey, or none if the rows must be copied after all, or a wrong guess has made them unreadable. */
        List<RowSurvey> survey(Worker worker, RowCopier copier) throws IOException {
            IOSupplier<Segment.Cursor> opener = () -> from == 0
                    ? order.segment.open(worker.storage(), order.table, null)
                    : order.segment.openByGuess(worker.storage(), order.table, from);
            try (SegmentReader rows = new SegmentReader(worker, order.table, opener, to)) {
                RowSurvey found = RowSurvey.of(rows, copier);
                order.table.blob().checkUnchanged(worker.storage());
                return Stream.ofNullable(found).toList();
            } catch (UnreadableException e) {
                if (from == 0) {
                    throw e;
                }
                return List.of();
            }
        }
    }

    private final Worker worker;
    private final Queue<Order> toCopy = new ArrayDeque<>();
    private @Nullable SegmentReader copying;

    private SegmentScan(Worker worker) {
        this.worker = worker;
    }

    /** With {@code inPlace} false, all rows are copied. */
    public static List<RowCopier.Copied> run(Cluster cluster, List<Order> orders, RowCopier shared, boolean inPlace)
            throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        for (Order order : inPlace ? orders : List.<Order>of()) {
            List<Long> cuts = order.segment.cuts();
            for (int i = 0; i < cuts.size(); i++) {
                chunks.add(new Chunk(order, cuts.get(i), i + 1 < cuts.size() ? cuts.get(i + 1) : Long.MAX_VALUE));
            }
        }
        RowCopier ofChunk = shared.sharedBy(chunks.size());
        List<List<RowSurvey>> surveys =
                cluster.run("reading", chunks, (chunk, worker) -> chunk.survey(worker, ofChunk));
        List<RowCopier.Copied> found = new ArrayList<>();
        List<Order> left = new ArrayList<>();
        int taken = 0;
        for (Order order : orders) {
            int count = inPlace ? order.segment.cuts().size() : 0;
            RowSurvey whole = count == 0 ? null : RowSurvey.joined(surveys.subList(taken, taken + count));
            taken += count;
            if (whole == null) {
                left.add(order);
            } else {
                found.add(whole.splitsOf(order.table, order.segment));
            }
        }
        List<List<Order>> hands = cluster.deal(left, TableFile.MOST_PER_TASK);
        RowCopier copier = shared.sharedBy(hands.size());
        cluster.run("reading", hands, (hand, worker) -> new SegmentScan(worker).scan(hand, copier, inPlace))
                .forEach(found::addAll);
        return found;
    }

    private List<RowCopier.Copied> scan(List<Order> orders, RowCopier copier, boolean inPlace) throws IOException {
        List<RowCopier.Copied> found = new ArrayList<>();
        for (Order order : orders) {
            List<RowSurvey> whole = inPlace && order.segment.isReadInPlace()
                    ? new Chunk(order, 0, Long.MAX_VALUE).survey(worker, copier)
                    : List.of();
            if (whole.isEmpty()) {
                toCopy.add(order);
            } else {
                found.add(whole.get(0).splitsOf(order.table, order.segment));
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
}
