package bitwalk.source.table.text;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableRecord;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole CSV or JSON file. Unless it is compressed or transcoded, a cursor can start at any record. */
record TextSegment(TableChoice choice, boolean isReadInPlace, List<Long> cuts) implements Segment {

    @Override
    public Cursor open(Storage storage, TableFile file, @Nullable Place from) throws IOException {
        Lookahead text = new Lookahead(Codecs.open(storage, file).bytes());
        try {
            TextRecord.Reader records = TextFormat.of(file).records(text, choice);
            if (from != null) {
                text.jumpTo(from.offset(), file.blob().openStored(storage, from.offset()));
                records.restore(from.row() - 1, from.state());
            }
            return new Rows(file.index(), text, records);
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }

    /** The reader first learns what it can from the file's first row. */
    @Override
    public Cursor openByGuess(Storage storage, TableFile file, long cut) throws IOException {
        Rows rows = (Rows) open(storage, file, null);
        try {
            rows.advance();
            rows.text.jumpTo(cut - 1, file.blob().openStored(storage, cut - 1));

            rows.text.take(rows.records.guessNextRecord());
            return rows;
        } catch (IOException | RuntimeException e) {
            rows.close();
            throw e;
        }
    }

    private static final class Rows implements Cursor {
        private final int table;
        private final Lookahead text;
        private final TextRecord.Reader records;
        private @Nullable TextRecord record;
        private long offset;
        private long state;

        Rows(int table, Lookahead text, TextRecord.Reader records) {
            this.table = table;
            this.text = text;
            this.records = records;
        }

        @Override
        public long advance() throws IOException {
            do {
                offset = text.offset();
                state = records.state();
                record = records.next();
            } while (record != null && record.row() == 0);
            return record == null ? 0 : record.row();
        }

        @Override
        public Place place() {
            return new Place(requireNonNull(record).row(), offset, state);
        }

        @Override
        public long offset() {
            return offset;
        }

        @Override
        public TableRecord record() {
            return new TableRecord(table, requireNonNull(record).tests(), true, record.isNumeric());
        }

        @Override
        public void close() throws IOException {
            text.close();
        }
    }
}
