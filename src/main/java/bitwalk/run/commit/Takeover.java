package bitwalk.run.commit;

import org.jspecify.annotations.Nullable;

/**
 * Whose lock a run may take, besides that of a process that has died on this machine.
 *
 * @param force that of any owner that isn't known to live
 * @param application that of an earlier attempt of this YARN application
 */
public record Takeover(boolean force, @Nullable String application) {
    public static final Takeover NONE = new Takeover(false, null);
}
