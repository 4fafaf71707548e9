package bitwalk.source.table.text;

import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A table format that is text. We cut its records ourselves, since Spark's readers keep neither a record's number nor its
 * bytes. Without those, a finding could not name its row, and {@code 007} or {@code 1.50} would not be written back.
 */
public abstract class TextFormat {
    static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    /** How far into a file titles and comments may reach. */
    static final int MOST_TITLE_BYTES = 1 << 16;

    private static final long MOST_CHUNK_BYTES = 64 << 20;
    private static final int LEAST_CHUNKS = 8;

    abstract TextRecord.Reader records(Lookahead text, TableChoice choice) throws IOException;

    abstract Header header(Lookahead text, TableChoice choice, boolean rewriting) throws IOException;

    /**
     * A file that can't be read gets a header that says why.
     *
     * @param rewriting whether it matters if the answer column shows up only late in the file
     */
    public Header header(Storage storage, TableFile file, TableChoice choice, boolean rewriting) throws IOException {
        try (Text text = Codecs.open(storage, file)) {
            text.requireText();
            boolean inPlace = text.plain()
                    && Codecs.extensionOf(file).isEmpty()
                    && file.blob().length() >= Segment.LEAST_IN_PLACE;
            long length = file.blob().length();
            long step = Math.max(Segment.LEAST_IN_PLACE, Math.min(MOST_CHUNK_BYTES, length / LEAST_CHUNKS));
            List<Long> cuts = inPlace && length > 2 * step
                    ? LongStream.iterate(0, cut -> cut < length, cut -> cut + step)
                            .boxed()
                            .toList()
                    : List.of();
            return header(new Lookahead(text.bytes()), choice, rewriting)
                    .with(List.of(new TextSegment(choice, inPlace, cuts)));
        } catch (UnreadableException | FileNotFoundException e) {
            return Header.unreadable(Reason.of(e));
        } catch (IOException | RuntimeException e) {
            // Codecs tell damage by plain exceptions. If the bytes themselves can't be had, this throws and the task is
            // retried.
            file.blob().open(storage).close();
            return Header.unreadable(
                    "it is damaged, or not compressed as Hadoop or its name would have it (" + Reason.of(e) + ")");
        }
    }

    /** Writes the file again with these columns' new values, and adds those columns that are absent. */
    public void rewrite(Storage storage, TableFile file, List<NewColumn> columns, OutputStream saved)
            throws IOException {
        try (Text text = Codecs.open(storage, file);
                OutputStream out =
                        new BufferedOutputStream(text.savingAlike(Codecs.compressing(storage, file, saved)), 1 << 16)) {
            InputStream bytes = text.bytes();
            for (NewColumn column : columns) {
                bytes = new Rewritten(records(new Lookahead(bytes), column.choice()), column);
            }
            bytes.transferTo(out);
        }
    }

    /** Writes the records from a place up to an offset, of a file that is read in place. {@code from} is null at its start. */
    public void rewrite(
            Storage storage,
            TableFile file,
            List<NewColumn> columns,
            Segment.@Nullable Place from,
            long to,
            OutputStream out)
            throws IOException {
        long start = from == null ? 0 : from.offset();
        try (InputStream head = file.blob().openStored(storage, 0);
                InputStream piece = BoundedInputStream.builder()
                        .setInputStream(file.blob().openStored(storage, start))
                        .setMaxCount(to - start)
                        .get()) {
            byte[] opening =
                    from == null ? new byte[0] : head.readNBytes((int) Math.min(start, Segment.LEAST_IN_PLACE));
            InputStream bytes = piece;
            for (NewColumn column : columns) {
                Lookahead text = new Lookahead(from == null ? bytes : new ByteArrayInputStream(opening));
                TextRecord.Reader records = records(text, column.choice());
                if (from != null) {
                    text.jumpTo(start, bytes);
                    records.restore(from.row() - 1, from.state());
                    // The next column's reader must see the header as this one leaves it.
                    NewColumn unchanged = new NewColumn(column.choice(), row -> Collections.emptySortedMap(), false);
                    opening = new Rewritten(
                                    records(new Lookahead(new ByteArrayInputStream(opening)), column.choice()),
                                    unchanged)
                            .readAllBytes();
                }
                bytes = new Rewritten(records, column);
            }
            bytes.transferTo(out);
        }
    }

    public static TextFormat of(TableFile file) {
        return file.kind() == TableName.Kind.CSV ? new CsvFormat() : new JsonFormat();
    }

    /** The bytes of records, with one column's new values. */
    private static final class Rewritten extends InputStream {
        private final TextRecord.Reader records;
        private final NewColumn column;
        private ByteBuffer rest = ByteBuffer.allocate(0);

        Rewritten(TextRecord.Reader records, NewColumn column) {
            this.records = records;
            this.column = column;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int done = 0;
            while (done < length && hasMore()) {
                int count = Math.min(length - done, rest.remaining());
                rest.get(buffer, offset + done, count);
                done += count;
            }
            return done > 0 || length == 0 ? done : -1;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? rest.get() & 0xFF : -1;
        }

        private boolean hasMore() throws IOException {
            while (!rest.hasRemaining()) {
                TextRecord record = records.next();
                if (record == null) {
                    return false;
                }
                rest = ByteBuffer.wrap(record.with(column.answers().of(record.row()), column.asNumbers()));
            }
            return true;
        }
    }
}
