package bitwalk.source.table.lake;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.listing.LakeTable.Format;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.RuntimeConfig;
import org.jspecify.annotations.Nullable;

/**
 * Whether only one of two writers can commit a table's next version. That is so on HDFS, and on a local disk by {@link
 * LinkingFileSystem}. An object store has no rename that could decide it.
 */
final class SafeCommits {
    /** Here Delta's default log stores never replace a commit. */
    private static final List<String> SAFE_FOR_DELTA = List.of("gs", "abfs", "abfss", "wasb", "wasbs");

    private SafeCommits() {}

    static void require(OpenTable open) throws IOException {
        Map<String, String> properties = open.load().properties();
        String scheme =
                new Path(requireNonNull(properties.get("location"))).toUri().getScheme();
        if (scheme == null || !Location.OBJECT_STORES.contains(scheme)) {
            return;
        }
        String remedy = open.table().format() == Format.DELTA ? forDelta(open, scheme, properties) : forIceberg(open);
        if (remedy != null) {
            throw new RefusedException(
                    open.table().shown() + " is on an object store, where a commit could undo another" + " writer's; "
                            + remedy + ", or give --sole-writer if nobody else writes to it");
        }
    }

    private static @Nullable String forDelta(OpenTable open, String scheme, Map<String, String> properties) {
        String setting = "delta.logStore." + scheme + ".impl";
        SparkConf conf = open.session().sparkContext().getConf();
        boolean safe = Stream.of(setting, "delta.logStore.class")
                .map(key -> conf.get("spark." + key, conf.get(key, "")))
                .filter(store -> !store.isEmpty() && !store.endsWith(".DelegatingLogStore"))
                .findFirst()
                .map(store -> !store.matches(".*\\.(S3SingleDriver|HDFS|Local)LogStore"))
                .orElse(SAFE_FOR_DELTA.contains(scheme));
        return safe || properties.containsKey("delta.feature.catalogManaged")
                ? null
                : "start every writer with spark." + setting
                        + " set to a log store for several drivers, such as io.delta.storage.S3DynamoDBLogStore";
    }

    /** Any catalog but Hadoop's decides between writers itself. */
    private static @Nullable String forIceberg(OpenTable open) {
        RuntimeConfig conf = open.session().conf();
        String catalog = LakeSession.CATALOGS + open.parts().get(0);
        boolean hadoop = conf.get(catalog + ".type", "").equalsIgnoreCase("hadoop")
                || conf.get(catalog + ".catalog-impl", "").endsWith(".HadoopCatalog");
        return !hadoop || conf.contains(catalog + ".lock-impl")
                ? null
                : "give its name in a catalog that has " + LakeSession.CATALOGS + "NAME.lock-impl set for every writer";
    }
}
