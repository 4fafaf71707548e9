package bitwalk.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.path.Claim;
import bitwalk.judge.path.MoveReader;
import bitwalk.judge.path.PathOutcome;
import bitwalk.problem.Case;
import bitwalk.problem.Dice;
import bitwalk.problem.Problem;
import bitwalk.problem.SearchResult;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.Durations;
import bitwalk.solve.KnownAnswers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answers that took an earlier run long, or that it had reused itself. They travel with each task, so they are a few flat arrays.
 *
 * @param keys in rising order. The other arrays follow it
 * @param paths as that run has them; null where it has none, or none is wanted
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record ReusedAnswers(
        long[] keys, int[] moves, long[] nanos, @Nullable String[] paths, MoveReader reader) implements KnownAnswers {
    private static final long LEAST_NANOS = 1_000_000;

    /** Of more, the slowest are taken. */
    private static final int MOST = 1_000_000;

    private record Slow(
            long key, int moves, long nanos, @Nullable String path) {}

    public static ReusedAnswers of(RunRows earlier, boolean withPaths) throws IOException {
        List<Column> columns = new ArrayList<>(List.of(
                Column.PROBLEM, Column.FINGERPRINT, Column.STATUS, Column.MOVES, Column.SOLVE_NS, Column.REUSED_NS));
        columns.addAll(withPaths ? List.of(Column.PATH) : List.of());
        long cases = earlier.run().manifest().count("cases");
        long least = Math.max(LEAST_NANOS, cases <= MOST ? 0 : costs(earlier).percentile(1 - (double) MOST / cases));
        List<List<Slow>> parts = earlier.eachPart(columns, (rows, worker) -> {
            List<Slow> slow = new ArrayList<>();
            rows.forEachRemaining(row -> {
                if (costOf(row) >= least) {
                    slow.add(new Slow(
                            keyOf(requireNonNull(row.text(Column.PROBLEM)), row.valueOf(Column.FINGERPRINT)),
                            row.has(Column.MOVES) ? (int) row.valueOf(Column.MOVES) : -1,
                            costOf(row),
                            withPaths ? row.text(Column.PATH) : null));
                }
            });
            return slow;
        });
        List<Slow> all = parts.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Slow::key))
                .toList();
        boolean tileLetters =
                earlier.run().manifest().settings().path("tile_letters").asBoolean();
        return new ReusedAnswers(
                all.stream().mapToLong(Slow::key).toArray(),
                all.stream().mapToInt(Slow::moves).toArray(),
                all.stream().mapToLong(Slow::nanos).toArray(),
                all.stream().map(Slow::path).toArray(String[]::new),
                new MoveReader(false, tileLetters, null));
    }

    private static Durations costs(RunRows earlier) throws IOException {
        Durations all = new Durations();
        earlier.eachPart(List.of(Column.STATUS, Column.SOLVE_NS, Column.REUSED_NS), (rows, worker) -> {
                    Durations some = new Durations();
                    rows.forEachRemaining(row -> some.add(costOf(row)));
                    return some;
                })
                .forEach(all::merge);
        return all;
    }

    /** 0 unless the case was answered. */
    private static long costOf(Row row) {
        return row.status() == null || !row.status().isAnswered()
                ? 0
                : requireNonNullElse(row.number(row.has(Column.REUSED_NS) ? Column.REUSED_NS : Column.SOLVE_NS), 0L);
    }

    /** A problem's name has its goal. */
    private static long keyOf(String problem, long fingerprint) {
        return fingerprint ^ Dice.mix(problem.hashCode());
    }

    /** A path counts only if it solves the case again. */
    @Override
    public @Nullable Known get(Problem problem, Case posed, boolean withPath) {
        int at = Arrays.binarySearch(keys, keyOf(problem.name(), posed.fingerprint()));
        if (at < 0) {
            return null;
        }
        Claim claim = withPath && moves[at] > 0 ? reader.read(problem, posed, requireNonNullElse(paths[at], "")) : null;
        return claim != null && claim.against(moves[at]) != PathOutcome.SHORTEST
                ? null
                : new Known(new SearchResult(moves[at], 0, claim == null ? List.of() : claim.path()), nanos[at]);
    }
}
