package bitwalk.api.sql;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;

/** Spark turns to this when a source can't be written. The Scala map is never touched. */
interface ReadOnlySource extends CreatableRelationProvider {
    @Override
    default BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> options,
            Dataset<org.apache.spark.sql.Row> rows) {
        throw new UnsupportedOperationException(
                "the format bitwalk is only for reading; write the rows as parquet or delta, or write a run with bitwalk.api.Jobs.run");
    }
}
