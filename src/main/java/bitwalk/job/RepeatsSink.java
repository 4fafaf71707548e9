package bitwalk.job;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.run.repeats.Fingerprints;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.summary.Words;
import bitwalk.source.Split;
import java.io.IOException;
import java.util.List;

/** Counts the cases that repeat an earlier one. Unless it is {@code exact}, it estimates the count of a large run, and says nothing of none. */
public record RepeatsSink(boolean exact) implements Sink<Fingerprints> {
    @Override
    public Fingerprints empty() {
        return new Fingerprints();
    }

    @Override
    public List<Writer<Fingerprints>> writers(Draft draft) {
        int buckets = exact
                ? Fingerprints.BUCKETS
                : Repeats.bucketsAtOnce(draft.catalog().splits().stream()
                        .mapToLong(Split::knownCases)
                        .sum());
        return List.of((task, state) -> new Fingerprints.Writer(task, state, buckets));
    }

    @Override
    public void finish(Fingerprints all, Draft draft, Outcome outcome) throws IOException {
        Repeats repeats = exact ? Repeats.exactly(draft.cluster(), all) : Repeats.estimate(draft.cluster(), all);
        outcome.count("repeats", repeats.count());
        outcome.count("repeats_estimated", repeats.estimated());
        String count = Words.count(repeats.count(), "repeated case");
        if (exact || repeats.count() > 0) {
            outcome.lines(Outcome.Place.AFTER_VERDICTS)
                    .line("Repeats:", repeats.estimated() ? "about " + count + " (an estimate)" : count)
                    .examples(repeats.first());
        }
    }
}
