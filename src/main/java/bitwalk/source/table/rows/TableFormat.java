package bitwalk.source.table.rows;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A kind of table file. */
public interface TableFormat {
    /**
     * A file that can't be read gets a header that says why.
     *
     * @param rewriting whether it matters if the answer column shows up only late in the file
     */
    Header header(Storage storage, TableFile file, TableChoice choice, boolean rewriting) throws IOException;

    /** Writes the file again with these columns' new values, and adds those columns that are absent. */
    void rewrite(Storage storage, TableFile file, List<NewColumn> columns, OutputStream out) throws IOException;
}
