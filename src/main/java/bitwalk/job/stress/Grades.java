package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.Attempt;
import bitwalk.judge.solution.Expectation;
import bitwalk.process.Usage;
import bitwalk.solve.Verdict;
import bitwalk.storage.NaturalOrder;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How one solution has done. A case's group is its profile, or else its folder. */
final class Grades {
    /** Stands for the groups past the first {@link #MOST_GROUPS}. */
    static final String OTHER_GROUPS = "(others)";

    /** Gets the time of a file with several profiles, and a verdict that falls on all of it. */
    static final String MIXED_FILES = "(mixed files)";

    static final int MOST_LISTED_FILES = 200;
    private static final int MOST_GROUPS = 40;

    /** Whole only for up to {@link #MOST_LISTED_FILES}. */
    final Map<String, Verdict> byFile = new HashMap<>();

    final Set<Expectation.Sighting> sightings = new HashSet<>();
    long files;
    long passed;
    long peakBytes;
    long slowestNanos;

    @Nullable
    String slowestFile;

    private final Map<String, Group> groups = new HashMap<>();
    private final Group others = new Group();

    private static final class Group {
        final Map<Verdict, Long> verdicts = new HashMap<>();
        long slowestNanos;

        void merge(Group other) {
            other.verdicts.forEach((verdict, count) -> verdicts.merge(verdict, count, Long::sum));
            slowestNanos = Math.max(slowestNanos, other.slowestNanos);
        }
    }

    /** {@code ofCases} has each case's group. */
    void add(String file, List<String> ofCases, Attempt attempt) {
        Grades one = new Grades();
        Usage usage = requireNonNull(attempt.judgements().get(0).usage());
        one.byFile.put(file, attempt.verdict());
        one.files = 1;
        one.passed = attempt.verdict() == Verdict.AC ? 1 : 0;
        one.peakBytes = requireNonNullElse(usage.peakBytes(), 0L);
        one.slowestNanos = usage.nanos();
        one.slowestFile = file;
        String ofFile = Set.copyOf(ofCases).size() == 1 ? ofCases.get(0) : MIXED_FILES;
        one.group(ofFile).slowestNanos = usage.nanos();
        for (int index = 0; index < ofCases.size(); index++) {
            Verdict verdict = attempt.judgements().get(index).verdict();
            one.group(isOfWholeFile(verdict) ? ofFile : ofCases.get(index))
                    .verdicts
                    .merge(verdict, 1L, Long::sum);
        }
        merge(one);
    }

    /** Dropping the last name keeps the other groups exact, however the files were split and merged. */
    void merge(Grades later) {
        later.groups.forEach((name, group) -> group(name).merge(group));
        others.merge(later.others);
        while (groups.size() > MOST_GROUPS) {
            others.merge(requireNonNull(groups.remove(Collections.max(groups.keySet(), NaturalOrder::compare))));
        }
        sightings.addAll(later.sightings);
        files += later.files;
        passed += later.passed;
        byFile.putAll(files > MOST_LISTED_FILES ? Map.of() : later.byFile);
        peakBytes = Math.max(peakBytes, later.peakBytes);
        if (slowestFile == null || later.slowestNanos > slowestNanos) {
            slowestNanos = later.slowestNanos;
            slowestFile = later.slowestFile;
        }
    }

    /** A failure of a mixed file has shrunk to one case, of this group. */
    void charge(String group, Verdict verdict) {
        if (isOfWholeFile(verdict)) {
            group(MIXED_FILES).verdicts.computeIfPresent(verdict, (unused, count) -> count == 1 ? null : count - 1);
            group(group).verdicts.merge(verdict, 1L, Long::sum);
        }
    }

    /** How many cases of each group got each verdict. */
    Map<String, Map<Verdict, Long>> groups() {
        return byGroup(group -> group.verdicts.isEmpty() ? null : new TreeMap<>(group.verdicts));
    }

    /** The time of each group's slowest file. */
    Map<String, Long> slowestByGroup() {
        return byGroup(group -> group.slowestNanos == 0 ? null : group.slowestNanos);
    }

    private <T> Map<String, T> byGroup(Function<Group, @Nullable T> figure) {
        Map<String, T> sorted = new LinkedHashMap<>();
        groups.keySet().stream()
                .sorted(NaturalOrder::compare)
                .forEach(name -> sorted.computeIfAbsent(name, unused -> figure.apply(group(name))));
        sorted.computeIfAbsent(OTHER_GROUPS, unused -> figure.apply(others));
        return sorted;
    }

    private Group group(String name) {
        return groups.computeIfAbsent(name, unused -> new Group());
    }

    private static boolean isOfWholeFile(Verdict verdict) {
        return verdict != Verdict.AC && verdict != Verdict.WA;
    }
}
