package bitwalk.source.table.text;

import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.rows.Codecs;
import bitwalk.source.table.rows.Header;
import bitwalk.source.table.rows.NewAnswers;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableFormat;
import bitwalk.storage.Reason;
import bitwalk.storage.Storage;
import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A table format that is text. We cut its records ourselves, since Spark's readers keep neither a record's number nor its
 * bytes. Without those, a finding could not name its row, and {@code 007} or {@code 1.50} would not be written back.
 */
public abstract class TextFormat implements TableFormat {
    static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    /** How far into a file titles and comments may reach. */
    static final int MOST_TITLE_BYTES = 1 << 16;

    public abstract TextRecord.Reader records(Lookahead text, TableChoice choice) throws IOException;

    abstract Header header(Lookahead text, TableChoice choice, boolean rewriting) throws IOException;

    @Override
    public Header header(Storage storage, TableFile file, TableChoice choice, boolean rewriting) throws IOException {
        try (Text text = Codecs.open(storage, file)) {
            text.requireText();
            return header(new Lookahead(text.bytes()), choice, rewriting);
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

    @Override
    public void rewrite(
            Storage storage,
            TableFile file,
            TableChoice choice,
            NewAnswers answers,
            boolean asNumbers,
            OutputStream saved)
            throws IOException {
        try (Text text = Codecs.open(storage, file);
                OutputStream out =
                        new BufferedOutputStream(text.savingAlike(Codecs.compressing(storage, file, saved)), 1 << 16)) {
            TextRecord.Reader records = records(new Lookahead(text.bytes()), choice);
            for (TextRecord record = records.next(); record != null; record = records.next()) {
                out.write(record.with(answers.of(record.row()), asNumbers));
            }
        }
    }

    public static TextFormat of(TableFile file) {
        return file.kind() == TableName.Kind.CSV ? new CsvFormat() : new JsonFormat();
    }
}
