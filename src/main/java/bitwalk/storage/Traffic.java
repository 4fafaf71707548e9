package bitwalk.storage;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.LongAdder;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** The bytes that have gone through one {@link Storage}. */
public final class Traffic {
    private final LongAdder read = new LongAdder();
    private final LongAdder written = new LongAdder();

    public long bytesRead() {
        return read.sum();
    }

    public long bytesWritten() {
        return written.sum();
    }

    InputStream counted(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int count) {
                read.add(Math.max(0, count));
            }
        };
    }

    OutputStream counted(OutputStream out) {
        return new ProxyOutputStream(out) {
            @Override
            protected void afterWrite(int count) {
                written.add(count);
            }
        };
    }
}
