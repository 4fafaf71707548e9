package bitwalk.source.table.rows;

import bitwalk.source.Split;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Consecutive tests of one table file. */
public interface TableSplit extends Split {
    Comparator<TableSplit> ORDER =
            Comparator.<TableSplit>comparingInt(split -> split.table().index()).thenComparingLong(TableSplit::firstRow);

    TableFile table();

    long firstRow();

    /** Where it begins in a text file that several tasks may write. Null in any other. */
    default Segment.@Nullable Place placeInText() {
        return null;
    }

    /** How many it has. For rows that were only sampled, it is an estimate. */
    long tests();

    @Override
    default long knownCases() {
        return tests();
    }
}
