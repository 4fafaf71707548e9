package bitwalk.run.summary;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How one solution of a stress test has done. */
public final class Score {
    /** Stands for the groups past the first {@link #MOST_GROUPS}. */
    public static final String OTHER_GROUPS = "(others)";

    private static final int MOST_GROUPS = 40;

    private final Map<String, Map<Verdict, Long>> groups = new HashMap<>();
    private final Map<Verdict, Long> ungrouped = new HashMap<>();
    private final Durations nanos = new Durations();
    private @Nullable Row slowest;
    private long peakBytes;

    /** The processor time of a row's process, or else its wall time. */
    public static long nanosOf(Row row) {
        return requireNonNullElse(row.number(Column.CPU_NS), requireNonNullElse(row.number(Column.COMMAND_NS), 0L));
    }

    void add(Row row) {
        add(groupOf(row), Map.of(requireNonNull(row.verdict()), 1L));
        if (Long.valueOf(1).equals(row.number(Column.CASE_INDEX))) {
            nanos.add(nanosOf(row));
            peakBytes = Math.max(peakBytes, requireNonNullElse(row.number(Column.PEAK_BYTES), 0L));
            offerSlowest(row);
        }
    }

    void merge(Score other) {
        other.groups.forEach(this::add);
        addAll(ungrouped, other.ungrouped);
        nanos.merge(other.nanos);
        peakBytes = Math.max(peakBytes, other.peakBytes);
        if (other.slowest != null) {
            offerSlowest(other.slowest);
        }
    }

    /** How many cases got each verdict, by their profile or else their folder. The top folder is {@code "."}. */
    public Map<String, Map<Verdict, Long>> groups() {
        Map<String, Map<Verdict, Long>> sorted = new LinkedHashMap<>();
        groups.keySet().stream()
                .sorted(NaturalOrder::compare)
                .forEach(group -> sorted.put(group, new TreeMap<>(groups.get(group))));
        if (!ungrouped.isEmpty()) {
            sorted.put(OTHER_GROUPS, new TreeMap<>(ungrouped));
        }
        return sorted;
    }

    /** One time for each process, as {@link #nanosOf} gives it. */
    public Durations nanos() {
        return nanos;
    }

    /** The first case of the file that took longest. */
    public @Nullable Row slowest() {
        return slowest;
    }

    /** 0 if memory was not measured. */
    public long peakBytes() {
        return peakBytes;
    }

    private static String groupOf(Row row) {
        String profile = row.text(Column.PROFILE);
        String path = requireNonNullElse(row.text(Column.ROW), row.source());
        return profile != null ? profile : path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
    }

    /** Dropping the last name keeps the other groups exact, however the rows were split and merged. */
    private void add(String group, Map<Verdict, Long> counts) {
        addAll(groups.computeIfAbsent(group, unused -> new HashMap<>()), counts);
        if (groups.size() > MOST_GROUPS) {
            addAll(ungrouped, requireNonNull(groups.remove(Collections.max(groups.keySet(), NaturalOrder::compare))));
        }
    }

    private void offerSlowest(Row row) {
        if (slowest == null || nanosOf(row) > nanosOf(slowest)) {
            slowest = row.brief();
        }
    }

    private static void addAll(Map<Verdict, Long> counts, Map<Verdict, Long> more) {
        more.forEach((verdict, count) -> counts.merge(verdict, count, Long::sum));
    }
}
