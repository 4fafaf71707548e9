package bitwalk.source.table.rows;

import bitwalk.source.find.listing.TableChoice;
import java.io.IOException;
import java.util.SortedMap;

/**
 * A column of a table file that gets new values.
 *
 * @param choice names it as the output
 * @param asNumbers whether a format whose values have no fixed type writes them as numbers
 */
public record NewColumn(TableChoice choice, Answers answers, boolean asNumbers) {
    /** The answers that change in one table file. */
    @FunctionalInterface
    public interface Answers {
        /**
         * A row's new answers, by the test's place in the row's list, from 0. A row that holds one test, and no list, has it at
         * 0. Rows count from 1, and must be asked for in rising order.
         */
        SortedMap<Integer, String> of(long row) throws IOException;

        /** False only if no row up to this one has new answers that are still to be asked for. Those rows may then be left out. */
        default boolean mayChangeUpTo(long row) throws IOException {
            return true;
        }
    }
}
