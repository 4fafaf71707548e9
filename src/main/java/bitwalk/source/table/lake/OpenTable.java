package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.source.table.rows.Sql;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.analysis.NoSuchTableException;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.jspecify.annotations.Nullable;

/**
 * A {@link LakeTable} as a {@link LakeSession} knows it. A table that goes by its folder gets a name there too.
 *
 * @param parts those of its name: the catalog, the namespace and the table
 */
record OpenTable(SparkSession session, LakeTable table, List<String> parts) {

    /** For Iceberg it is "none" until the table has had rows. */
    String currentSnapshot() throws IOException {
        if (table.format() == Format.DELTA) {
            return session.sql("DESCRIBE HISTORY " + sqlName() + " LIMIT 1")
                    .first()
                    .getAs("version")
                    .toString();
        }
        catalog().invalidateTable(identifier());
        return requireNonNull(load().properties().get("current-snapshot-id"));
    }

    /** Null if time travel can't give them: Iceberg's would have the columns that the snapshot was written with. */
    @Nullable
    Dataset<Row> rowsOfSnapshot() {
        Dataset<Row> rows = table.snapshot().equals("none")
                ? null
                : session.sql("SELECT * FROM " + sqlName() + " VERSION AS OF " + table.snapshot());
        return rows != null && rows.schema().equals(currentRows().schema()) ? rows : null;
    }

    Dataset<Row> currentRows() {
        return session.table(sqlName());
    }

    /** The columns that the partitions are derived from, each as the names that lead to it. */
    List<List<String>> partitionColumns() throws RefusedException {
        return Stream.of(load().partitioning())
                .flatMap(transform -> Stream.of(transform.references()))
                .map(column -> List.of(column.fieldNames()))
                .distinct()
                .toList();
    }

    boolean exists() {
        return catalog().tableExists(identifier());
    }

    Table load() throws RefusedException {
        try {
            return catalog().loadTable(identifier());
        } catch (NoSuchTableException e) {
            throw new RefusedException(table.shown() + " is no table");
        }
    }

    TableCatalog catalog() {
        return (TableCatalog) session.sessionState().catalogManager().catalog(parts.get(0));
    }

    Identifier identifier() {
        return Identifier.of(parts.subList(1, parts.size() - 1).toArray(String[]::new), parts.get(parts.size() - 1));
    }

    /** Delta knows a table of the default catalog only without that catalog's name. */
    String sqlName() {
        return quoted(parts.subList(parts.get(0).equals(LakeSession.SESSION_CATALOG) ? 1 : 0, parts.size()));
    }

    static String quoted(List<String> parts) {
        return parts.stream().map(Sql::quoted).collect(Collectors.joining("."));
    }
}
