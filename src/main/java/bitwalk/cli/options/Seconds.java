package bitwalk.cli.options;

import org.jspecify.annotations.Nullable;

/** The range of the options that set a time. */
final class Seconds {
    private static final int DAY = 86_400;

    private Seconds() {}

    /** Null if the option is not given. */
    static @Nullable Long millis(String option, @Nullable Double seconds) {
        return millis(option, seconds, DAY);
    }

    static @Nullable Long millis(String option, @Nullable Double seconds, int most) {
        if (seconds != null && (seconds.isNaN() || seconds < 0.001 || seconds > most)) {
            throw new UsageException(option + " must be from 0.001 to " + most + " seconds");
        }
        return seconds == null ? null : Math.round(1000 * seconds);
    }
}
