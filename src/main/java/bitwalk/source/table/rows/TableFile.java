package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.input.UnreadableException;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.Blob;
import bitwalk.storage.Reason;
import bitwalk.work.Worker;
import java.io.IOException;

/**
 * One file of a table.
 *
 * @param index its place among the table's files
 * @param name its path below the folder that holds all INPUTs
 * @param rowsOf what its rows are named after: the file itself, or the table of which it is an export
 * @param rowsBefore how many rows of that come before this file's
 */
public record TableFile(int index, String name, Blob blob, String rowsOf, long rowsBefore) {
    public static final int MOST_PER_TASK = 1000;

    public TableFile(int index, String name, Blob blob) {
        this(index, name, blob, name, 0);
    }

    public TableFile numbered(int newIndex) {
        return new TableFile(newIndex, name, blob, rowsOf, rowsBefore);
    }

    public TableName.Kind kind() {
        return requireNonNull(TableName.of(name)).kind();
    }

    /** What a task throws when the file fails it halfway. A change of the file is the likelier cause, so that is checked first. */
    public UnreadableException failure(Worker worker, Throwable cause) throws IOException {
        worker.stopIfCancelled();
        blob.checkUnchanged(worker.storage());
        Throwable root = Reason.rootOf(cause);
        String what = root instanceof OutOfMemoryError
                ? " has a value or row group that is too large: "
                : " can't be read, or is damaged: ";
        return new UnreadableException(name + what + Reason.of(root));
    }
}
