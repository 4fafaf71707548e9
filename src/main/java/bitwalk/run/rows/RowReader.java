package bitwalk.run.rows;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.Blob;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one part file. */
public interface RowReader extends Closeable {
    /** Null after the last row. It may fill the same row again, so whoever keeps one must copy it. */
    @Nullable
    Row next() throws IOException;

    /** Opens a part file of either format. Columns that aren't asked for may be null. */
    static RowReader open(Storage storage, Stat part, List<Column> columns) throws IOException {
        return RunFiles.isTsvPart(part)
                ? new Tsv.Reader(storage.open(part.location()), part.location().shown())
                : new ParquetRowReader(storage, Blob.of(part), columns);
    }
}
