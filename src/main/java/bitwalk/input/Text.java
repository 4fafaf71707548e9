package bitwalk.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** A file's content as UTF-8. */
public final class Text implements Closeable {
    private final InputStream bytes;
    private final Peeked head;
    private final boolean decompressed;
    private final @Nullable String wideEncoding;

    Text(InputStream bytes, Peeked head, boolean decompressed, @Nullable String wideEncoding) {
        this.bytes = bytes;
        this.head = head;
        this.decompressed = decompressed;
        this.wideEncoding = wideEncoding;
    }

    /** Bytes that are known to be text in UTF-8. */
    public static Text of(byte[] utf8) {
        return of(new ByteArrayInputStream(utf8));
    }

    static Text of(InputStream utf8) {
        return new Text(utf8, new Peeked(InputStream.nullInputStream()), false, null);
    }

    /** The same text, for a reader that must not wait for long on a pipe whose writer is waiting for {@code answers}. */
    public Text live(java.io.Flushable answers) {
        return new Text(new Pipe(bytes, answers), head, decompressed, wideEncoding);
    }

    public InputStream bytes() {
        return bytes;
    }

    public boolean decompressed() {
        return decompressed;
    }

    /** Whether these are the file's own bytes, so that an offset in them is an offset in the file. */
    public boolean plain() {
        return !decompressed && wideEncoding == null;
    }

    /** Whether it is a PDF or has a control character in its first 512 bytes. On a pipe, this waits for them. */
    public boolean isBinary() {
        return !isUnmarkedUtf16() && isBinaryBefore(Peeked.HEAD_BYTES);
    }

    /** Whether it starts with a zero in every other byte. Such a file must be refused, where a binary may be passed over. */
    private boolean isUnmarkedUtf16() {
        int zero = head.at(0) == 0 ? 0 : 1;
        return head.at(zero) == 0 && head.at(zero + 2) == 0 && head.at(1 - zero) > 0 && head.at(3 - zero) > 0;
    }

    /** Throws if this is binary, RTF or HTML. On a pipe, it waits for the first 512 bytes. */
    public void requireText() throws UnreadableException {
        String kind = kindUnlessText(Peeked.HEAD_BYTES);
        if (kind != null) {
            throw new UnreadableException("it is " + kind);
        }
    }

    /** The same text, whose bytes are also written to {@code copy} as they are read. */
    public Text copyingTo(OutputStream copy) {
        return new Text(new TeeInputStream(bytes, copy), head, decompressed, wideEncoding);
    }

    /** The same text, known to have come out of an archive. */
    public Text fromArchive() {
        return new Text(bytes, head, true, wideEncoding);
    }

    /** A stream that saves UTF-8 as this file was saved, in its encoding and with its gzip. Closing it closes {@code file}. */
    public OutputStream savingAlike(OutputStream file) throws IOException {
        OutputStream out = decompressed ? new GZIPOutputStream(file, 1 << 16) : file;
        return wideEncoding == null
                ? out
                : org.apache.commons.io.output.WriterOutputStream.builder()
                        .setWriter(new OutputStreamWriter(out, Charset.forName(wideEncoding)))
                        .setCharset(UTF_8)
                        .get();
    }

    /** Reads compressed or transcoded text to its end, where a checksum may still prove it damaged. */
    public void verify() throws IOException {
        if (!plain()) {
            bytes.transferTo(OutputStream.nullOutputStream());
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    /** How the file was saved, unless as ASCII or as UTF-8 with no byte-order mark. */
    @Nullable
    String encoding() {
        return wideEncoding == null && head.startsWith("\u00EF\u00BB\u00BF")
                ? "UTF-8 with a byte-order mark"
                : wideEncoding;
    }

    /**
     * What the bytes before an offset show the file to be, or null for plain text. Markup must be refused, since it
     * would pass for a title and take the first line of a case with it.
     */
    @Nullable
    String kindUnlessText(long end) {
        if (isUnmarkedUtf16()) {
            return "binary, or UTF-16 with no byte-order mark; save it as UTF-8";
        }
        if (isBinaryBefore(end)) {
            return "binary, not text";
        }
        boolean markup = head.startsWith("{\\rtf") || head.startsWith("<!doctype") || head.startsWith("<html");
        return markup ? "RTF or HTML; save it as plain text" : null;
    }

    private boolean isBinaryBefore(long end) {
        for (int i = 0; i < Math.min(end, Peeked.HEAD_BYTES) && head.at(i) >= 0; i++) {
            if (head.at(i) < '\t' || (head.at(i) > '\r' && head.at(i) < 0x1A)) {
                return true;
            }
        }
        return head.startsWith("%PDF-");
    }
}
