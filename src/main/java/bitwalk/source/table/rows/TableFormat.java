package bitwalk.source.table.rows;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.OutputStream;

/** A kind of table file. */
public interface TableFormat {
    /**
     * A file that can't be read gets a header that says why.
     *
     * @param rewriting whether it matters if the answer column shows up only late in the file
     */
    Header header(Storage storage, TableFile file, TableChoice choice, boolean rewriting) throws IOException;

    /**
     * Writes the file again with these answers, and adds their column if it is absent.
     *
     * @param asNumbers whether a format whose values have no fixed type writes them as numbers
     */
    void rewrite(
            Storage storage,
            TableFile file,
            TableChoice choice,
            NewAnswers answers,
            boolean asNumbers,
            OutputStream out)
            throws IOException;
}
