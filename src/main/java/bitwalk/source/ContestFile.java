package bitwalk.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.solve.CaseStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What a contest solution would read at one go, or a run of its cases: a file, a table's row, or generated cases. */
public interface ContestFile extends CaseStream {
    /** The most that a contest file may hold where it must fit in memory. */
    int MAX_CONTENT_BYTES = 32 << 20;

    String CONTENT_LIMIT =
            "a contest file in a stress test or a Parquet row may hold at most " + (MAX_CONTENT_BYTES >> 20) + " MB";

    /**
     * Which contest file this is.
     *
     * @param source the value of the {@code source} column
     * @param row for a table's row, its {@code FILE#ROW}, which no other row has; {@code FILE#ROW[N]} for a test in its list
     */
    record Name(String source, @Nullable String row) implements Serializable {
        public Name(String source) {
            this(source, null);
        }

        /** For messages. Many rows may have one source, so a row's place is always told. */
        public String shown() {
            return row == null || row.equals(source) ? source : source + " (" + row + ")";
        }
    }

    /**
     * Where a test stands in a table.
     *
     * @param table the file's place among the table's files
     * @param place its place in its row's list, from 0; 0 if the row has no list
     * @param opensRow whether it is the first of its row's tests to be read
     */
    record Cell(int table, long row, int place, boolean opensRow) {}

    /** How a generated case was made, and the split of a data set that it goes to. */
    record Origin(String profile, long seed, @Nullable String split) {
        public Origin(String profile, long seed) {
            this(profile, seed, null);
        }
    }

    Name name();

    StoredAnswers stored();

    /** The whole file as it was saved, but for gzip; null if it can't be read. Ask before reading a case. */
    byte @Nullable [] content() throws IOException;

    /** The content as text. */
    default @Nullable String text() throws IOException {
        byte[] content = content();
        return content == null
                ? null
                : new String(
                        Text.decode(new ByteArrayInputStream(content)).bytes().readAllBytes(), UTF_8);
    }

    /** The whole file's text once more, from its start. The file must have an input that could be read. */
    default Text reopen() throws IOException {
        return Text.decode(new ByteArrayInputStream(requireNonNull(content())));
    }

    /** The index of the first case here, which is 1 unless the file is split. */
    default long firstCase() {
        return 1;
    }

    /** Whether the file ends with these cases. */
    default boolean endsFile() {
        return true;
    }

    default boolean isWhole() {
        return firstCase() == 1 && endsFile();
    }

    /** False if there are only stored answers, whose input is missing. */
    default boolean hasInput() {
        return true;
    }

    /** Null unless the case was generated. */
    default @Nullable Origin origin(Entry entry) throws IOException {
        return null;
    }

    /** Appends one of its cases, in the layout that was asked for if they are generated. */
    default void write(Case posed, StringBuilder text) {
        posed.write(text);
    }

    /** Null unless it comes from a table. */
    default @Nullable Cell cell() {
        return null;
    }

    /** One that is no file on a disk: a table's test, or what stands for an input that is missing or can't be read. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record InMemory(
            Name name,
            @Nullable Cell cell,
            byte @Nullable [] content,
            CaseStream cases,
            StoredAnswers stored,
            boolean hasInput)
            implements ContestFile {
        @Override
        public @Nullable Entry next() throws IOException {
            return cases.next();
        }

        /** A table's value is text already, whatever its first bytes. */
        @Override
        public @Nullable String text() {
            return content == null ? null : new String(content, UTF_8);
        }
    }
}
