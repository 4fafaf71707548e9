package bitwalk.source.table.rows;

import bitwalk.source.Split;
import java.util.Comparator;

/** Consecutive tests of one table file. */
public interface TableSplit extends Split {
    Comparator<TableSplit> ORDER =
            Comparator.<TableSplit>comparingInt(split -> split.table().index()).thenComparingLong(TableSplit::firstRow);

    TableFile table();

    long firstRow();

    /** How many it has, or for rows that were only sampled, how many were seen. */
    long tests();
}
