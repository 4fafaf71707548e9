package bitwalk.search;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * How long one case may be searched.
 *
 * @param millis the user's limit, for every case; or null for the default, which only a case that may take long has
 */
public record CaseLimit(@Nullable Long millis) implements Serializable {
    public static final CaseLimit DEFAULT = new CaseLimit(null);
    public static final int DEFAULT_SECONDS = 60;

    public long nanosFor(boolean mayTakeLong) {
        if (millis != null) {
            return TimeUnit.MILLISECONDS.toNanos(millis);
        }
        return mayTakeLong ? TimeUnit.SECONDS.toNanos(DEFAULT_SECONDS) : Deadline.NO_TIME_LIMIT;
    }
}
