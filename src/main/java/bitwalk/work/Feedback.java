package bitwalk.work;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Where a run's driver speaks to the person waiting. */
public interface Feedback {
    /** Tells nobody. */
    Feedback NONE = new Feedback() {};
    /**
     * How an activity gets on with its cases.
     *
     * @param elapsed since its first task began
     * @param share how much of its work is done, as far as that can be guessed
     */
    record Pace(long cases, Duration elapsed, double share) {}

    /** Called several times a second while a Spark job runs. The pace is null until a task has finished some cases. */
    default void progress(String activity, long done, long total, @Nullable Pace pace) {}

    /** Called when a Spark job has ended. */
    default void idle() {}

    default void warning(String message) {}
}
