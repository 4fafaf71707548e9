package bitwalk.source.files;

import static java.util.Objects.requireNonNullElse;

import bitwalk.input.Bookmark;
import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.Gzip;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.solve.CaseStream;
import bitwalk.source.ContestFile;
import bitwalk.source.Split;
import bitwalk.source.SplitReader;
import bitwalk.source.Splitter;
import bitwalk.source.StoredAnswers;
import bitwalk.source.find.AnswerFile;
import bitwalk.storage.Blob;
import bitwalk.storage.ChangedException;
import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import bitwalk.text.Mark;
import bitwalk.text.TokenReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive cases of one file.
 *
 * @param last whether the file ends with them
 */
record FileSplit(SeekableText input, Splitter.Range<Bookmark> range, boolean last, Stored answers) implements Split {

    /** The stored answer of the split's first case is {@code skipped} tokens after a mark, unless there is trouble. */
    record Stored(
            @Nullable SeekableText file,
            Mark from,
            long skipped,
            @Nullable String trouble) {
        static final Stored NONE = new Stored(null, Mark.START, 0, null);

        static Stored in(SeekableText file) {
            return new Stored(file, Mark.START, 0, null);
        }

        static Stored unreadable(AnswerFile file, IOException why) {
            return new Stored(null, Mark.START, 0, "can't read " + file.name() + ": " + Reason.of(why));
        }

        Stored at(Mark mark, long tokensAfter) {
            return new Stored(file, mark, tokensAfter, trouble);
        }

        StoredAnswers through(TokenReader tokens) {
            return file == null
                    ? new StoredAnswers.Missing(requireNonNullElse(trouble, "no answer file was found"))
                    : new StoredAnswers.Found(tokens, file.name());
        }
    }

    /** A file's own bytes, unpacked. */
    static byte[] content(Storage storage, Blob blob) throws IOException {
        try (InputStream packed = blob.open(storage)) {
            byte[] content = Gzip.unpacked(packed).readNBytes(ContestFile.MAX_CONTENT_BYTES + 1);
            if (content.length > ContestFile.MAX_CONTENT_BYTES) {
                throw new UnreadableException(ContestFile.CONTENT_LIMIT, true);
            }
            return content;
        }
    }

    @Override
    public long effort() {
        return range.effort();
    }

    @Override
    public long knownCases() {
        return range.items();
    }

    @Override
    public @Nullable Split joinedWith(Split next) {
        return !last && next instanceof FileSplit later
                ? new FileSplit(input, range.plus(later.range), later.last, answers)
                : null;
    }

    @Override
    public @Nullable Split read(SplitReader reader, Visitor visitor) throws IOException {
        Storage storage = reader.storage();
        try (Closeable unused = openCases(reader);
                InputStream stored = answers.file == null
                        ? InputStream.nullInputStream()
                        : answers.file.openAt(storage, answers.from.offset())) {
            reader.answers().open(stored, answers.from);
            for (long i = 0; i < answers.skipped && reader.answers().hasNext(); i++) {
                reader.skipAnswer();
            }
            long first = range.from() == null ? 1 : range.from().index();
            visitor.visit(new Opened(
                    input, reader, new Counted(reader.cases()), answers.through(reader.answers()), first, last));
            reader.keepWarnings(input.name());
        } catch (FileNotFoundException | UnreadableException | EOFException e) {
            // The survey could read it, so a change is the likely cause.
            checkUnchanged(storage);
            throw e;
        }
        checkUnchanged(storage);
        return null;
    }

    private Closeable openCases(SplitReader reader) throws IOException {
        Bookmark from = range.from();
        if (from == null) {
            Text text = input.blob().openText(reader.storage());
            reader.cases().open(text);
            return text;
        }
        InputStream rest = input.openAt(reader.storage(), from.mark().offset());
        reader.cases().resume(rest, from);
        return rest;
    }

    private void checkUnchanged(Storage storage) throws IOException {
        input.blob().checkUnchanged(storage);
        if (answers.file != null) {
            answers.file.blob().checkUnchanged(storage);
        }
    }

    /** Exactly the cases that the survey counted. Any other number means that the file is not what it was. */
    private final class Counted implements CaseStream {
        private final CaseReader cases;
        private long left = range.items();

        Counted(CaseReader cases) {
            this.cases = cases;
        }

        @Override
        public @Nullable Entry next() throws IOException {
            boolean expected = left-- > 0;
            Entry entry = expected || last ? cases.next() : null;
            // The survey doesn't count the fault of a file whose own count of cases is wrong.
            if (entry == null ? expected : !expected && !entry.endsReading()) {
                throw new ChangedException(input.name());
            }
            return entry;
        }
    }

    /** A file, or some of it, that a task has begun to read. */
    record Opened(
            SeekableText input,
            SplitReader reader,
            CaseStream cases,
            StoredAnswers stored,
            long firstCase,
            boolean endsFile)
            implements ContestFile {
        @Override
        public Name name() {
            return new Name(input.name());
        }

        @Override
        public @Nullable Entry next() throws IOException {
            Entry entry = cases.next();
            if (entry != null && entry.showsNoCase()) {
                reader.notes().caseless().add(input.name());
            }
            return entry;
        }

        @Override
        public byte[] content() throws IOException {
            return FileSplit.content(reader.storage(), input.blob());
        }

        @Override
        public Text reopen() throws IOException {
            return input.blob().openText(reader.storage());
        }
    }
}
