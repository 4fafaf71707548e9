package bitwalk.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/** A file's content as UTF-8. The file is UTF-8 too, unless a byte-order mark says otherwise, and may be gzipped. */
public final class Text implements Closeable {
    /** How much of the start tells whether a file is text. */
    static final int HEAD_BYTES = 512;

    public static final String LFS_POINTER =
            "a Git LFS pointer, and not the file itself; fetch that with 'git lfs pull'";

    /** Enough for a file of one small case. Large reads go round the buffer. */
    private static final int BUFFER_BYTES = 1 << 10;

    /** Null for a text in memory, until somebody needs a stream of it. */
    private @Nullable Rereadable bytes;

    private byte @Nullable [] whole;
    private final boolean decompressed;
    private final @Nullable ByteOrderMark mark;

    /** The first bytes, one to a character. */
    private final String head;

    private Text(@Nullable Rereadable bytes, boolean decompressed, @Nullable ByteOrderMark mark, String head) {
        this.bytes = bytes;
        this.decompressed = decompressed;
        this.mark = mark;
        this.head = head;
    }

    /** Bytes that are known to be text in UTF-8. */
    public static Text of(byte[] utf8) {
        Text text = new Text(null, false, null, "");
        text.whole = utf8;
        return text;
    }

    /** Closing the result closes {@code file}. */
    public static Text decode(InputStream file) throws IOException {
        return decode(file, null);
    }

    /** For what may be a pipe, whose writer may be waiting for {@code answers}. Those are flushed before any wait. */
    public static Text ofPipe(InputStream in, Flushable answers) throws IOException {
        Pipe pipe = new Pipe(in, answers);
        return decode(pipe, pipe);
    }

    private static Text decode(InputStream file, @Nullable Pipe pipe) throws IOException {
        BufferedInputStream saved = new BufferedInputStream(file, HEAD_BYTES);
        boolean gzipped = Gzip.startsHere(saved);
        // The mark stays in the text, since the token reader takes it for a blank.
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(gzipped ? Gzip.unpacked(saved) : saved)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .setInclude(true)
                .get();
        ByteOrderMark mark = marked.getBOM();
        InputStream utf8 = isWide(mark)
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get()
                : marked;
        Rereadable bytes = new Rereadable(utf8, BUFFER_BYTES, gzipped || isWide(mark) ? null : pipe);
        return new Text(bytes, gzipped, mark, new String(bytes.head(HEAD_BYTES), ISO_8859_1));
    }

    private static boolean isWide(@Nullable ByteOrderMark mark) {
        return mark != null && !mark.equals(ByteOrderMark.UTF_8);
    }

    public InputStream bytes() {
        return rereadable();
    }

    Rereadable rereadable() {
        if (bytes == null) {
            bytes = new Rereadable(
                    new ByteArrayInputStream(requireNonNull(whole)), Math.min(whole.length + 1, BUFFER_BYTES), null);
        }
        return bytes;
    }

    void showTo(TokenReader tokens) {
        if (bytes == null) {
            tokens.open(requireNonNull(whole));
        } else {
            tokens.open(bytes, Mark.START);
        }
    }

    /** Nobody will read its start again. */
    void forgetStart() {
        if (bytes != null) {
            bytes.forgetStart();
        }
    }

    /** Whether these are the file's own bytes, so that an offset in them is an offset in the file. */
    public boolean plain() {
        return !decompressed && !isWide(mark);
    }

    /** Whether it is a PDF or has a control character in its first 512 bytes. */
    public boolean isBinary() {
        return !isUnmarkedUtf16() && isBinaryBefore(HEAD_BYTES);
    }

    public boolean isLfsPointer() {
        return starts("version https://git-lfs.");
    }

    /** Throws if this is binary, RTF, HTML or a Git LFS pointer. */
    public void requireText() throws UnreadableException {
        String kind = kindUnlessText(HEAD_BYTES);
        if (kind != null) {
            throw new UnreadableException("it is " + kind);
        }
    }

    /** The same text, whose bytes are also written to {@code copy} as they are read. */
    public Text copyingTo(OutputStream copy) {
        rereadable().forgetStart();
        return new Text(
                new Rereadable(new TeeInputStream(bytes(), copy), BUFFER_BYTES, null), decompressed, mark, head);
    }

    /** The same text, known to have come out of an archive. */
    public Text fromArchive() {
        return new Text(rereadable(), true, mark, head);
    }

    /** A stream that saves UTF-8 as this file was saved, in its encoding and with its gzip. Closing it closes {@code file}. */
    public OutputStream savingAlike(OutputStream file) throws IOException {
        OutputStream out = decompressed ? new GZIPOutputStream(file, 1 << 16) : file;
        return isWide(mark)
                ? WriterOutputStream.builder()
                        .setWriter(
                                new OutputStreamWriter(out, requireNonNull(mark).getCharsetName()))
                        .setCharset(UTF_8)
                        .get()
                : out;
    }

    /** Reads compressed or transcoded text to its end, where a checksum may still prove it damaged. */
    public void verify() throws IOException {
        if (!plain()) {
            forgetStart();
            bytes().transferTo(OutputStream.nullOutputStream());
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(bytes);
    }

    /** How the file was saved, unless as ASCII or as UTF-8 with no byte-order mark. */
    @Nullable
    String encoding() {
        return mark == null ? null : mark.getCharsetName() + (isWide(mark) ? "" : " with a byte-order mark");
    }

    /**
     * What the bytes before an offset show the file to be, or null for plain text. Markup must be refused, since it would
     * pass for a title and take the first line of a case with it.
     */
    @Nullable
    String kindUnlessText(long end) {
        if (isUnmarkedUtf16()) {
            return "binary, or UTF-16 with no byte-order mark; save it as UTF-8";
        }
        if (isBinaryBefore(end)) {
            return "binary, not text";
        }
        if (isLfsPointer()) {
            return LFS_POINTER;
        }
        return starts("{\\rtf") || starts("<!doctype") || starts("<html") ? "RTF or HTML; save it as plain text" : null;
    }

    /** Whether it starts with a zero in every other byte. Such a file must be refused, where a binary may be passed over. */
    private boolean isUnmarkedUtf16() {
        return head.indexOf(0) >= 0 && head.matches("(?s)((\0[^\0]){2}|([^\0]\0){2}).*");
    }

    private boolean isBinaryBefore(long end) {
        for (int i = 0; i < Math.min(end, head.length()); i++) {
            if (head.charAt(i) < '\t' || (head.charAt(i) > '\r' && head.charAt(i) < 0x1A)) {
                return true;
            }
        }
        return head.startsWith("%PDF-");
    }

    private boolean starts(String prefix) {
        return head.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
