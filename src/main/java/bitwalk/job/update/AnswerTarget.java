package bitwalk.job.update;

import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import org.jspecify.annotations.Nullable;

/**
 * Where an answer belongs.
 *
 * @param name its path below {@code _replaced/}
 * @param old the file that is there now
 */
public record AnswerTarget(
        Location location, String name, @Nullable Blob old) {}
