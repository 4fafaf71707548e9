package bitwalk.input;

import java.io.ByteArrayInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A stream that may be a pipe or a terminal. A read can't time out, so to learn of a pause, another thread reads. */
final class Pipe extends InputStream {
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int CHUNK_BYTES = 1 << 16;

    private final InputStream in;
    private final Flushable answers;
    private InputStream arrived = InputStream.nullInputStream();
    private @Nullable FutureTask<byte[]> awaited;
    private long deadline;
    private boolean ended;

    /** How many more bytes are known to have arrived. Asking for each read would cost half as much as the read. */
    private int promised;

    /** {@code answers} are flushed before any read that may wait. */
    Pipe(InputStream in, Flushable answers) {
        this.in = in;
        this.answers = answers;
    }

    /** As {@link bitwalk.text.Pausing#fallsSilent}. */
    boolean fallsSilent() throws IOException {
        if (ended || arrived.available() > 0) {
            return false;
        }
        if (awaited == null) {
            promised = 0;
            awaited = new FutureTask<>(this::readChunk);
            deadline = System.nanoTime() + PATIENCE_NANOS;
            Thread reader = new Thread(awaited);
            reader.setDaemon(true);
            reader.start();
        }
        return !receive(awaited, deadline - System.nanoTime());
    }

    @Override
    public int read(byte[] buffer, int offset, int wanted) throws IOException {
        promised = promised > 0 ? promised : available();
        if (promised == 0) {
            answers.flush();
        }
        if (awaited != null) {
            receive(awaited, Long.MAX_VALUE);
        }
        int count = ended ? -1 : (arrived.available() > 0 ? arrived : in).read(buffer, offset, wanted);
        promised -= Math.max(0, count);
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 1 ? one[0] & 0xFF : -1;
    }

    @Override
    public int available() throws IOException {
        return awaited != null ? 0 : Math.max(arrived.available(), in.available());
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Empty at the end. */
    private byte[] readChunk() throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        return Arrays.copyOf(chunk, Math.max(0, in.read(chunk)));
    }

    private boolean receive(FutureTask<byte[]> chunk, long nanos) throws IOException {
        try {
            byte[] bytes = chunk.get(nanos, TimeUnit.NANOSECONDS);
            arrived = new ByteArrayInputStream(bytes);
            ended = bytes.length == 0;
            awaited = null;
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException e) {
            // A failure is no pause, and it is for the read that needs those bytes to report.
            if (nanos != Long.MAX_VALUE) {
                return true;
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
