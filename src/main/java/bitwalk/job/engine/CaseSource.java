package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.find.Inputs;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.List;

/** A job's source, once its inputs have been found. */
@FunctionalInterface
public interface CaseSource extends Source {
    /** Finds the inputs that a command's options name. */
    @FunctionalInterface
    interface Finder {
        CaseSource find(SparkCluster spark) throws IOException;
    }

    default ReadOptions reading() {
        return ReadOptions.DEFAULT;
    }

    /** The files and tables that it reads. */
    default Inputs inputs() {
        return Inputs.NONE;
    }

    /** Every file, folder and link through which it reads. */
    default List<Location> places() {
        return inputs().used();
    }

    /** Records and maps for the manifest. */
    default List<Object> settings() {
        return List.of();
    }

    /** Whether it would still give the cases of an interrupted run. Its settings and inputs are known to be the same. */
    default boolean stillGives(Catalog earlier, Cluster cluster, Location scratch, Grain grain) throws IOException {
        return true;
    }
}
