package bitwalk.source.table.text;

import bitwalk.source.table.rows.TableTest;
import bitwalk.source.table.rows.Values;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A stretch of a CSV or JSON Lines file. A file's records, one after the other, are all its bytes. */
interface TextRecord {
    /** Its row's number; 0 for what is no row, such as a header or a blank line. */
    long row();

    List<TableTest> tests();

    /** Its bytes, with these answers in place of the stored ones. */
    byte[] with(SortedMap<Integer, String> answers, boolean asNumbers);

    /** Its columns as a JSON object, for {@code --where}; null if it has none, being malformed or no row. */
    default @Nullable String json() {
        return null;
    }

    /** Whether its answers are JSON numbers. */
    default boolean isNumeric() {
        return false;
    }

    /** A file's records, in order. */
    interface Reader {
        /** Null after the last. */
        @Nullable
        TextRecord next() throws IOException;

        /** All that it has learnt from the rows so far, but for their number. */
        long state();

        /** Makes a new reader go on as the one that had this state would. Its text must stand where that one's stood. */
        void restore(long rowsBefore, long state);

        /** From anywhere in a record, how far it seems to be to the next. Throws {@link UnreadableException} if lines say nothing of that. */
        int guessNextRecord() throws IOException;
    }

    /** Bytes that are written back as they are. */
    @SuppressWarnings("ArrayRecordComponent") // Records of a file are never compared.
    record Verbatim(long row, List<TableTest> tests, byte[] bytes) implements TextRecord {
        static Verbatim filler(byte[] bytes) {
            return new Verbatim(0, List.of(), bytes);
        }

        static Verbatim malformed(long row, String why, byte[] bytes) {
            return new Verbatim(row, TableTest.malformed(row, Values.NONE, why), bytes);
        }

        @Override
        public byte[] with(SortedMap<Integer, String> answers, boolean asNumbers) {
            return bytes;
        }
    }
}
