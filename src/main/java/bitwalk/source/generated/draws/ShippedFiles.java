package bitwalk.source.generated.draws;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;

/** The files that a user's generator finds in its working folder. */
@FunctionalInterface
public interface ShippedFiles extends Serializable {
    /** Called in a task. */
    Map<String, Path> byName();
}
