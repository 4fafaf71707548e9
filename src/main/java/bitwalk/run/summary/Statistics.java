package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What the report shows of a set of rows, beyond their {@link Tally}. */
public final class Statistics {
    /** The grid of solve time against states has this many cells to a power of ten. */
    public static final int CELLS_PER_DECADE = 6;

    private final Tally tally = new Tally();
    private final Causes causes = new Causes();
    private final Map<String, Map<Long, Long>> movesByProblem = new HashMap<>();
    private final Map<String, Long> impossibleByProblem = new HashMap<>();
    private final Map<Judged, Long> judged = new HashMap<>();
    private final Map<Bin, Long> cells = new HashMap<>();
    private final Map<String, Load> loads = new HashMap<>();

    /** A cell of the grid. Each number is {@code floor(CELLS_PER_DECADE * log10(value))}. */
    public record Bin(int states, int nanos) {}

    /** Cases of one true length on which one solution, or with "" the stored answers, was right or was not. */
    public record Judged(String solution, long moves, boolean right) {}

    /** What one executor did. */
    public record Load(long cases, long nanos) {
        Load plus(Load other) {
            return new Load(cases + other.cases, nanos + other.nanos);
        }
    }

    public void add(Row row) {
        tally.add(row);
        causes.add(row);
        if (row.verdict() != null && row.has(Column.MOVES)) {
            String solution = requireNonNullElse(row.text(Column.SOLUTION), "");
            judged.merge(new Judged(solution, row.valueOf(Column.MOVES), row.verdict() == Verdict.AC), 1L, Long::sum);
        }
        Status status = row.status();
        if (status == null || row.isFurther()) {
            return;
        }
        long solve = requireNonNullElse(row.number(Column.SOLVE_NS), 0L);
        long parse = requireNonNullElse(row.number(Column.PARSE_NS), 0L);
        loads.merge(requireNonNullElse(row.text(Column.EXECUTOR), ""), new Load(1, parse + solve), Load::plus);
        if (status.isAnswered()) {
            String problem = requireNonNull(row.text(Column.PROBLEM));
            Map<Long, Long> moves = movesByProblem.computeIfAbsent(problem, unused -> new HashMap<>());
            if (status == Status.SOLVED) {
                moves.merge(row.number(Column.MOVES), 1L, Long::sum);
            } else {
                impossibleByProblem.merge(problem, 1L, Long::sum);
            }
            long states = requireNonNullElse(row.number(Column.STATES), 0L);
            if (states > 0) {
                cells.merge(new Bin(cellOf(states), cellOf(solve)), 1L, Long::sum);
            }
        }
    }

    public Statistics merge(Statistics other) {
        tally.merge(other.tally);
        causes.merge(other.causes);
        other.movesByProblem.forEach(
                (problem, moves) -> addAll(movesByProblem.computeIfAbsent(problem, unused -> new HashMap<>()), moves));
        addAll(impossibleByProblem, other.impossibleByProblem);
        addAll(judged, other.judged);
        addAll(cells, other.cells);
        other.loads.forEach((executor, load) -> loads.merge(executor, load, Load::plus));
        return this;
    }

    public Tally tally() {
        return tally;
    }

    public Causes causes() {
        return causes;
    }

    /** For each problem with an answered case, how many solved cases took each number of moves. */
    public SortedMap<String, Map<Long, Long>> movesByProblem() {
        return new TreeMap<>(movesByProblem);
    }

    public long impossible(String problem) {
        return impossibleByProblem.getOrDefault(problem, 0L);
    }

    public Map<Judged, Long> judged() {
        return Map.copyOf(judged);
    }

    /** The cases that needed a search. */
    public Map<Bin, Long> cells() {
        return Map.copyOf(cells);
    }

    public SortedMap<String, Load> loads() {
        SortedMap<String, Load> sorted = new TreeMap<>(NaturalOrder::compare);
        sorted.putAll(loads);
        return sorted;
    }

    private static int cellOf(long value) {
        return (int) (CELLS_PER_DECADE * Math.log10((double) Math.max(1, value)));
    }

    private static <K> void addAll(Map<K, Long> counts, Map<K, Long> more) {
        more.forEach((key, count) -> counts.merge(key, count, Long::sum));
    }
}
