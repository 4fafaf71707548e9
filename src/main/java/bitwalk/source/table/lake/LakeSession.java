package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.source.table.rows.Sql;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.CatalogManager;
import org.jspecify.annotations.Nullable;

/**
 * A session of our own, with the catalogs of the user's. The connectors work in the thread's active session, so it is that until it
 * is closed.
 */
public final class LakeSession implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("\\w+(\\.\\w+)*");

    /** How every catalog but Hadoop's names the versions of an Iceberg table. */
    private static final Pattern CATALOGS_METADATA =
            Pattern.compile("\\d+-\\p{XDigit}{8}-.*\\.metadata\\.json(\\.gz)?");

    private static final List<String> AUDIT_SETTINGS = List.of("spark.wap.branch", "spark.wap.id");

    private static final String SNAPSHOT_TASKS = "spark.databricks.delta.snapshotPartitions";

    static final String CATALOGS = "spark.sql.catalog.";
    static final String SESSION_CATALOG = "spark_catalog";

    private final SparkCluster spark;
    private final SparkSession theirs;
    private final SparkSession session;

    private LakeSession(SparkCluster spark) throws IOException {
        this.spark = spark;
        this.theirs = Sql.usersSession(spark);
        this.session = Sql.session(spark);
        Map.copyOf(theirs.sessionState().conf().settings()).forEach((key, value) -> {
            if (key.startsWith(CATALOGS)) {
                session.conf().set(key, value);
            }
        });
        if (LakeConnectors.has(Format.DELTA) && !theirs.conf().contains(CATALOGS + SESSION_CATALOG)) {
            set(CATALOGS + SESSION_CATALOG, LakeConnectors.DELTA_CATALOG);
        }
        set("spark.sql.defaultCatalog", SESSION_CATALOG);
        // A new session has those that Spark was started with, even if the user has unset them.
        AUDIT_SETTINGS.forEach(session.conf()::unset);
        // Delta would read its log in 50 tasks, however few cores there are.
        set(SNAPSHOT_TASKS, theirs.conf().get(SNAPSHOT_TASKS, Integer.toString(spark.isLocal() ? spark.cores() : 50)));
        // A statement may quote a partition's value, whatever that holds.
        set("spark.sql.variable.substitute", "false");
        // Neither format tells columns apart by letter case, and an export must hold every date that they can.
        set("spark.sql.caseSensitive", "false");
        set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS");
        set("spark.sql.parquet.datetimeRebaseModeInWrite", "CORRECTED");
        SparkSession.setActiveSession(session);
    }

    /** The table that an argument names in a catalog. Null if it names none, or if a file or folder has that name. */
    public static @Nullable LakeTable named(SparkCluster spark, String argument) throws IOException {
        if (!isName(argument)
                || !spark.hasCatalog()
                || spark.storage().exists(spark.storage().locate(argument))) {
            return null;
        }
        SparkSession theirs = Sql.usersSession(spark);
        if (!theirs.catalog().tableExists(argument)) {
            return null;
        }
        String provider = theirs
                .sql("DESCRIBE TABLE EXTENDED " + OpenTable.quoted(partsOf(argument)))
                .where("col_name = 'Provider'")
                .collectAsList()
                .stream()
                .map(row -> row.getString(1))
                .reduce("", (column, last) -> last);
        for (Format format : Format.values()) {
            if (provider.equalsIgnoreCase(format.provider())) {
                return new LakeTable(argument, format, null, "");
            }
        }
        throw new RefusedException(argument + " is no Delta or Iceberg table; name the folder of its files");
    }

    static boolean isName(String argument) {
        return NAME.matcher(argument).matches();
    }

    /** The same table at its current snapshot. */
    public static LakeTable pinned(SparkCluster spark, LakeTable table) throws IOException {
        LakeConnectors.require(spark, table);
        return table.at(query(spark, "opening " + table.shown(), lake -> {
            OpenTable open = lake.open(table);
            lake.requireNoAudit(open);
            return open.currentSnapshot();
        }));
    }

    /** Under Iceberg's write-audit-publish, the user's session means other snapshots than those of the main branch. */
    private void requireNoAudit(OpenTable open) throws IOException {
        for (String setting : AUDIT_SETTINGS) {
            if (theirs.conf().contains(setting)
                    && Boolean.parseBoolean(open.load().properties().get("write.wap.enabled"))) {
                throw new RefusedException("bitwalk reads and writes only the main branch of "
                        + open.table().shown() + ", and this session has " + setting + "; unset it if main is meant");
            }
        }
    }

    /** For this session alone. A catalog that is already in use doesn't see it. */
    void set(String key, String value) {
        session.conf().set(key, value);
    }

    /** Runs queries on a table, under a description in Spark's UI. */
    static <T> T query(SparkCluster spark, String activity, IOFunction<LakeSession, T> queries) throws IOException {
        try (LakeSession lake = new LakeSession(spark)) {
            return spark.query(activity, () -> queries.apply(lake));
        }
    }

    /** The table need not exist yet. */
    OpenTable open(LakeTable table) throws IOException {
        Location folder = table.folder();
        if (folder == null) {
            return new OpenTable(session, table, qualified(partsOf(table.name())));
        }
        if (table.format() == Format.DELTA) {
            return new OpenTable(session, table, List.of(SESSION_CATALOG, "delta", folder.toString()));
        }
        String catalog = "folder_" + UUID.randomUUID().toString().substring(0, 8);
        set(CATALOGS + catalog, LakeConnectors.ICEBERG_CATALOG);
        Map.of("type", "hadoop", "warehouse", folder.parent() + "/", "cache-enabled", "false")
                .forEach((key, value) -> set(CATALOGS + catalog + "." + key, value));
        OpenTable open = new OpenTable(session, table, List.of(catalog, folder.name()));
        if (spark.storage().exists(folder.child("metadata"))) {
            requireAtHome(open, folder);
        }
        return open;
    }

    private static List<String> partsOf(String name) {
        return List.of(name.split("\\.", -1));
    }

    /** A name may leave out the user's current catalog and namespace. */
    private List<String> qualified(List<String> name) {
        CatalogManager catalogs = theirs.sessionState().catalogManager();
        List<String> parts = new ArrayList<>(name);
        if (name.size() == 1) {
            parts.addAll(0, List.of(catalogs.currentNamespace()));
        }
        if (name.size() == 1 || !session.sessionState().catalogManager().isCatalogRegistered(name.get(0))) {
            parts.add(0, theirs.catalog().currentCatalog());
        }
        return parts;
    }

    /**
     * Once a table has moved to a catalog, the versions in Hadoop's layout are stale. And Iceberg's metadata has absolute paths, so a
     * copy of a table's folder would give the original's rows.
     */
    private void requireAtHome(OpenTable open, Location folder) throws IOException {
        Storage storage = spark.storage();
        if (storage.on(folder).listUnsorted(folder.child("metadata")).stream()
                        .anyMatch(file -> CATALOGS_METADATA.matcher(file.name()).matches())
                || !open.exists()) {
            throw new RefusedException(
                    folder.shown()
                            + " is an Iceberg table whose catalog says which snapshot is current; give its name in that catalog");
        }
        Location home = storage.locate(requireNonNull(open.load().properties().get("location")));
        if (!storage.real(home).equals(storage.real(folder))) {
            throw new RefusedException(
                    folder.shown() + " is a moved or copied Iceberg table, whose metadata leads to the files in "
                            + home.shown() + "; name that folder");
        }
    }

    @Override
    public void close() {
        SparkSession.setActiveSession(theirs);
    }
}
