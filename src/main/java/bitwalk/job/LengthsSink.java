package bitwalk.job;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.problem.MoveRange;
import bitwalk.run.rows.Column;
import bitwalk.run.summary.Words;
import bitwalk.work.State;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Warns of the lengths of {@code --moves} that have far fewer different cases than their share. */
public record LengthsSink(MoveRange range) implements Sink<LengthsSink.Lengths> {
    /** Past so many different cases of a length, each is taken to be different. */
    private static final int MOST_KEPT = 1000;

    /** For each length, how many cases it has, and the fingerprints of the first. */
    public record Lengths(Map<Long, Long> counts, Map<Long, Set<Long>> fingerprints) implements State<Lengths> {
        void add(long moves, long count, Set<Long> some) {
            counts.merge(moves, count, Long::sum);
            Set<Long> kept = fingerprints.computeIfAbsent(moves, unused -> new HashSet<>());
            if (kept.size() < MOST_KEPT) {
                kept.addAll(some);
            }
        }

        long different(long moves) {
            int kept = fingerprints.getOrDefault(moves, Set.of()).size();
            return kept < MOST_KEPT ? kept : counts.getOrDefault(moves, 0L);
        }

        @Override
        public void merge(Lengths later) {
            later.fingerprints.forEach((moves, some) -> add(moves, later.counts.getOrDefault(moves, 0L), some));
        }
    }

    @Override
    public Lengths empty() {
        return new Lengths(new HashMap<>(), new HashMap<>());
    }

    @Override
    public List<Writer<Lengths>> writers(Draft draft) {
        return List.of((task, lengths) -> (row, result) -> {
            if (row.has(Column.MOVES)) {
                lengths.add(row.valueOf(Column.MOVES), 1, Set.of(row.valueOf(Column.FINGERPRINT)));
            }
        });
    }

    @Override
    public void finish(Lengths all, Draft draft, Outcome outcome) {
        long share = outcome.tally().cases() / (range.most() - range.least() + 1);
        List<String> scarce = IntStream.rangeClosed(range.least(), range.most())
                .filter(moves -> all.different(moves) + 1 < 0.8 * share)
                .mapToObj(moves ->
                        Words.count(moves, "move") + ": " + Words.count(all.different(moves), "different case"))
                .toList();
        if (!scarce.isEmpty()) {
            String lengths = Words.count(scarce.size(), "length");
            outcome.lines(Outcome.Place.AFTER_VERDICTS)
                    .line("Ran out:", lengths + " of --moves, where an even share is " + Words.count(share, "case"))
                    .examples(scarce);
        }
    }
}
