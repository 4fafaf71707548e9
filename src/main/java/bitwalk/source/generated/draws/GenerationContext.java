package bitwalk.source.generated.draws;

import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import bitwalk.work.Warnings;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a method may use while a run is being split.
 *
 * @param tasks how many tasks to use at least, if there is work for them
 */
public record GenerationContext(Cluster cluster, Location scratch, int tasks, ShippedFiles shipped, Warnings warnings) {

    /** The files that a user's generator finds in its working folder. */
    @FunctionalInterface
    public interface ShippedFiles extends Serializable {
        /** Called in a task. */
        Map<String, Path> byName();
    }
}
