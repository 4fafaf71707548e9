package bitwalk.api.sql;

import bitwalk.run.rows.Column;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** {@code spark.read.format("bitwalk")}. Loading only checks the options. The inputs are found when a query first needs them. */
public final class BitwalkSource implements TableProvider, DataSourceRegister, ReadOnlySource {
    private static final StructType SCHEMA = new CaseStruct(Column.all(), false).type();

    @Override
    public String shortName() {
        return "bitwalk";
    }

    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        return SCHEMA;
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
        FrameOptions parsed = FrameOptions.parse(new CaseInsensitiveStringMap(options));
        return new Cases(new FramePlan(parsed), parsed.timings);
    }

    private record Cases(FramePlan plan, boolean timings) implements SupportsRead {
        @Override
        public String name() {
            return "bitwalk";
        }

        @Override
        @SuppressWarnings("deprecation") // Spark 3.5 has no other way to tell it.
        public StructType schema() {
            return SCHEMA;
        }

        @Override
        public Set<TableCapability> capabilities() {
            return Set.of(TableCapability.BATCH_READ);
        }

        @Override
        public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
            return new SupportsPushDownRequiredColumns() {
                private List<Column> wanted = Column.all();

                @Override
                public void pruneColumns(StructType required) {
                    wanted = Column.all().stream()
                            .filter(column -> List.of(required.fieldNames()).contains(column.title()))
                            .toList();
                }

                @Override
                public Scan build() {
                    return new CaseScan(plan, new CaseStruct(wanted, timings));
                }
            };
        }
    }
}
