package bitwalk.input;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * What a zip's directory says of an entry.
 *
 * @param method 0 for stored and 8 for deflated; {@link #ENCRYPTED} if it needs a password
 */
public record ZipPacking(int method, long size, long crc) implements Packing {
    public static final int ENCRYPTED = -1;

    /** The entry's content. Its last read throws unless length and checksum are right. */
    @Override
    public InputStream unpack(InputStream stored, long storedLength) throws IOException {
        try {
            if (method != ZipEntry.STORED && method != ZipEntry.DEFLATED) {
                throw new UnreadableException(
                        method == ENCRYPTED
                                ? "the zip entry is encrypted"
                                : "the zip entry uses compression method " + method + "; only deflate is supported");
            }
            Gzip.checkExpansion(storedLength, size);
        } catch (UnreadableException e) {
            stored.close();
            throw e;
        }
        Inflater inflater = new Inflater(true);
        InputStream content = method == ZipEntry.STORED ? stored : new InflaterInputStream(stored, inflater, 1 << 14);
        CRC32 checksum = new CRC32();
        BoundedInputStream counted = BoundedInputStream.builder()
                .setInputStream(new CheckedInputStream(content, checksum))
                .get();
        return new ProxyInputStream(counted) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count < 0 ? counted.getCount() != size || checksum.getValue() != crc : counted.getCount() > size) {
                    throw new ZipException("its length or checksum is wrong");
                }
            }

            @Override
            protected void handleIOException(IOException e) throws IOException {
                boolean damaged = e instanceof ZipException || e instanceof EOFException;
                throw damaged ? new UnreadableException("the zip entry is damaged (" + e.getMessage() + ")") : e;
            }

            @Override
            public void close() throws IOException {
                inflater.end();
                counted.close();
            }
        };
    }
}
