package bitwalk.source.table.lake;

import bitwalk.source.find.listing.LakeTable.Format;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The snapshot that a statement of ours made, and the one just before it. The current snapshot may already be another writer's. */
record OwnCommit(String parent, String snapshot) {
    /** Runs the statement, as the first in its session to commit. Null if it committed nothing. */
    static @Nullable OwnCommit of(OpenTable open, String statement) throws IOException {
        SparkSession session = open.session();
        if (open.table().format() == Format.DELTA) {
            // A compaction would be a second commit.
            session.conf().set("spark.databricks.delta.autoCompact.enabled", false);
            session.sql(statement);
            String version = session.conf().get("spark.databricks.delta.lastCommitVersionInSession", null);
            return version != null ? new OwnCommit(Long.toString(Long.parseLong(version) - 1), version) : null;
        }
        String mark = UUID.randomUUID().toString();
        Callable<?> run = () -> session.sql(statement);
        Connectors.callStatic(
                "org.apache.iceberg.spark.CommitMetadata",
                "withCommitProperties",
                Map.of("bitwalk.update", mark),
                run,
                RuntimeException.class);
        open.catalog().invalidateTable(open.identifier());
        return session
                .sql("SELECT string(parent_id), string(snapshot_id) FROM " + open.sqlName()
                        + ".snapshots WHERE summary['bitwalk.update'] = '" + mark + "'")
                .collectAsList()
                .stream()
                .map(row -> new OwnCommit(row.getString(0), row.getString(1)))
                .findAny()
                .orElse(null);
    }
}
