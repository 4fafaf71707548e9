package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.path.PathOutcome;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Stream;

/** The outcomes of claimed moves, by the true length. */
public final class Scores {
    /** An impossible case has -1 moves. */
    private record Key(long moves, String outcome) {}

    /** The outcomes of some neighbouring lengths, in the order of {@link PathOutcome}. */
    public record Band(String name, Map<String, Long> counts) {}

    private final Map<Key, Long> counts = new HashMap<>();

    /** The moves too many that all solutions have together, and the most that one has. */
    private long surplus;

    private long mostSurplus = Long.MIN_VALUE;

    private long solvedOtherWay;

    void add(Row row) {
        String outcome = requireNonNull(row.text(Column.OUTCOME));
        counts.merge(new Key(requireNonNullElse(row.number(Column.MOVES), -1L), outcome), 1L, Long::sum);
        if (outcome.equals(PathOutcome.LONGER.text())) {
            long moves = row.valueOf(Column.CLAIMED_MOVES) - row.valueOf(Column.MOVES);
            surplus += moves;
            mostSurplus = Math.max(mostSurplus, moves);
        }
        solvedOtherWay += row.solvesOtherWay() ? 1 : 0;
    }

    void merge(Scores other) {
        other.counts.forEach((key, count) -> counts.merge(key, count, Long::sum));
        surplus += other.surplus;
        mostSurplus = Math.max(mostSurplus, other.mostSurplus);
        solvedOtherWay += other.solvedOtherWay;
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    /** See {@link Claim#solvesOtherWay}. */
    public long solvedOtherWay() {
        return solvedOtherWay;
    }

    public Map<String, Long> byName() {
        return between(-1, Long.MAX_VALUE);
    }

    /** At most so many bands of lengths, and then the impossible cases. None is empty. */
    public List<Band> bands(int most) {
        LongSummaryStatistics lengths = counts.keySet().stream()
                .mapToLong(Key::moves)
                .filter(moves -> moves >= 0)
                .summaryStatistics();
        long width = Math.max(0, lengths.getMax() - lengths.getMin()) / most + 1;
        List<Band> bands = new ArrayList<>();
        for (long least = lengths.getMin(); least <= lengths.getMax(); least += width) {
            bands.add(new Band(Words.lengths(least, width), between(least, least + width - 1)));
        }
        bands.add(new Band("no solution", between(-1, -1)));
        bands.removeIf(band -> band.counts.values().stream().allMatch(count -> count == 0));
        return bands;
    }

    /** How much longer the solutions are that aren't shortest; empty if there are none. */
    public String detours() {
        long count = byName().getOrDefault(PathOutcome.LONGER.text(), 0L);
        return count == 0
                ? ""
                : "by " + Words.rate((double) surplus / count) + " moves on average, and by " + mostSurplus
                        + " at most";
    }

    private Map<String, Long> between(long least, long most) {
        Map<String, Long> sums = new LinkedHashMap<>();
        Stream.of(PathOutcome.values()).forEach(outcome -> sums.put(outcome.text(), 0L));
        counts.forEach((key, count) ->
                sums.merge(key.outcome, least <= key.moves && key.moves <= most ? count : 0, Long::sum));
        return sums;
    }
}
