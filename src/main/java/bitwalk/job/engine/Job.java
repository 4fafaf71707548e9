package bitwalk.job.engine;

import bitwalk.run.rows.PartWriter;
import bitwalk.spark.Packed;
import bitwalk.work.Cluster;
import bitwalk.work.State;
import bitwalk.work.States;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a command that writes a run folder is made of.
 *
 * @param settings the command's own entries for the manifest, besides those of its source
 * @param sinks they begin and finish in this order
 */
public record Job(
        String command,
        Map<String, ?> settings,
        CaseSource source,
        Judges judges,
        List<Sink<?>> sinks,
        Schedule schedule) {
    public Job(String command, CaseSource source, List<Sink<?>> sinks) {
        this(command, Map.of(), source, Judges.NONE, sinks, new AllAtOnce());
    }

    /** The one sequence of every job. */
    public Outcome run(Cluster cluster, RunRequest request) throws IOException {
        try (Draft draft = new Draft(this, cluster, request)) {
            draft.begin();
            for (Sink<?> sink : sinks) {
                sink.begin(draft);
            }
            draft.split();
            List<PartWriter.Opener> writers = new ArrayList<>();
            for (Sink<?> sink : sinks) {
                writers.addAll(writersOf(sink, draft));
            }
            States states = schedule.run(
                    draft,
                    new Pipeline(
                            source.reading(),
                            request.path(),
                            request.caseLimit(),
                            request.reuse().answers(),
                            judges,
                            writers));
            Outcome outcome = draft.collect(states);
            for (Sink<?> sink : sinks) {
                finish(sink, states, draft, outcome);
            }
            draft.publish(outcome);
            return outcome;
        }
    }

    /** Each task unpacks a state of its own. */
    private static <S extends State<S>> List<PartWriter.Opener> writersOf(Sink<S> sink, Draft draft)
            throws IOException {
        Packed<S> empty = Packed.of(sink.empty());
        return sink.writers(draft).stream()
                .<PartWriter.Opener>map(
                        writer -> task -> writer.open(task, task.states().of(empty.get())))
                .toList();
    }

    private static <S extends State<S>> void finish(Sink<S> sink, States states, Draft draft, Outcome outcome)
            throws IOException {
        sink.finish(states.of(sink.empty()), draft, outcome);
    }
}
