package bitwalk.job;

import bitwalk.job.engine.AllAtOnce;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.job.engine.Sink;
import bitwalk.judge.path.MoveReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one job of {@code check}, {@code check --update} and {@code regenerate}. They differ in the sink that gets the right answers. */
public final class CheckJob {
    private CheckJob() {}

    public static Job of(
            String command,
            Map<String, ?> settings,
            InputSource source,
            @Nullable MoveReader moves,
            List<Sink<?>> more) {
        List<Sink<?>> sinks = new ArrayList<>(List.of(RunFilesSink.OF_INPUTS, new RepeatsSink(false)));
        sinks.addAll(more);
        return new Job(command, settings, source, Judges.ofStoredAnswers(moves), sinks, new AllAtOnce());
    }
}
