package bitwalk.api.sql;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Result;
import bitwalk.spark.SparkWorker;
import bitwalk.storage.Reason;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.jspecify.annotations.Nullable;

/** The engine pushes rows and Spark pulls them. So the engine runs on a thread of its own, at most a few batches ahead. */
final class RowQueue implements PartitionReader<InternalRow> {
    private static final int BATCH_ROWS = 512;
    private static final int BATCH_CHARACTERS = 1 << 20;

    /** Slow cases go in small batches, so that a query with a limit needn't wait for many. */
    private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final SparkWorker worker;
    private final CaseStruct wanted;

    /** An empty batch is the last. */
    private final BlockingQueue<List<InternalRow>> batches = new ArrayBlockingQueue<>(2);

    private volatile boolean closed;
    private volatile @Nullable Throwable failure;

    // Only the engine's thread uses these.
    private List<InternalRow> filling = new ArrayList<>();
    private long characters;
    private long nanos;

    // And only Spark's these.
    private List<InternalRow> taken = List.of();
    private int next;
    private boolean ended;

    RowQueue(SparkWorker worker, CaseStruct wanted, IOConsumer<RowQueue> work) {
        this.worker = worker;
        this.wanted = wanted;
        Thread engine = new Thread(() -> run(work), Thread.currentThread().getName() + " (bitwalk)");
        engine.setDaemon(true);
        engine.start();
    }

    private void run(IOConsumer<RowQueue> work) {
        try {
            try {
                work.accept(this);
                if (!filling.isEmpty()) {
                    handOver();
                }
            } catch (IOException | RuntimeException | Error e) {
                failure = e;
                filling = List.of();
            }
            handOver();
        } catch (InterruptedIOException expected) {
            // Spark wants no more rows.
        }
    }

    boolean isClosed() {
        return closed;
    }

    void add(Row row, @Nullable Result result) throws InterruptedIOException {
        filling.add(wanted.of(row));
        characters += StringUtils.length(row.text(Column.INPUT));
        nanos += row.has(Column.SOLVE_NS) ? row.valueOf(Column.SOLVE_NS) : 0;
        if (filling.size() == BATCH_ROWS || characters >= BATCH_CHARACTERS || nanos >= BATCH_NANOS) {
            handOver();
        }
    }

    private void handOver() throws InterruptedIOException {
        try {
            do {
                if (closed) {
                    throw new InterruptedIOException("the query has ended");
                }
            } while (!batches.offer(filling, 100, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            throw new InterruptedIOException("interrupted");
        }
        filling = new ArrayList<>();
        characters = 0;
        nanos = 0;
    }

    @Override
    public boolean next() throws IOException {
        if (next == taken.size() && !ended) {
            List<InternalRow> batch;
            try {
                do {
                    worker.stopIfCancelled();
                    batch = batches.poll(100, TimeUnit.MILLISECONDS);
                } while (batch == null);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted");
            }
            taken = batch;
            next = 0;
            ended = taken.isEmpty();
        }
        Throwable cause = failure;
        if (ended && cause != null) {
            throw new IOException(Reason.of(cause), cause instanceof OutOfMemoryError ? null : cause);
        }
        next += ended ? 0 : 1;
        return !ended;
    }

    @Override
    public InternalRow get() {
        return taken.get(next - 1);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            worker.reportBytes();
        }
    }
}
