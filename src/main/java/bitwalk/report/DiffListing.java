package bitwalk.report;

import static java.util.Objects.requireNonNullElse;

import bitwalk.job.diff.Difference;
import bitwalk.job.diff.SolutionPairs;
import bitwalk.job.diff.Timing;
import bitwalk.run.summary.Words;
import bitwalk.text.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints what {@code diff} found: a line for each case, then the totals. */
public final class DiffListing {
    private DiffListing() {}

    /** Returns how many cases differ. */
    public static long print(Iterator<Difference> differences, Writer out) throws IOException {
        Map<Difference.Kind, Long> counts = new EnumMap<>(Difference.Kind.class);
        while (differences.hasNext()) {
            Difference difference = differences.next();
            counts.merge(difference.kind(), 1L, Long::sum);

            out.write(Printable.of(difference.source()) + " case " + difference.caseIndex() + ": "
                    + label(difference.kind()) + ": " + outcomes(difference) + "\n");
        }
        long total = counts.values().stream().mapToLong(Long::longValue).sum();
        String kinds = counts.entrySet().stream()
                .map(count -> Words.number(count.getValue()) + " " + label(count.getKey()))
                .collect(Collectors.joining(", "));
        out.write(total == 0 ? "No differences.\n" : Words.count(total, "difference") + ": " + kinds + "\n");
        return total;
    }

    /** Returns how many groups got slower. */
    public static long printTimings(List<Timing> timings, Writer out) throws IOException {
        for (Timing timing : timings) {
            Timing.Group group = timing.group();
            String change = switch (timing.change()) {
                case SLOWER -> "slower";
                case FASTER -> "faster";
                case NONE -> "no change";
                case TOO_LITTLE -> "too little time to tell";
            };
            out.write(Printable.of(requireNonNullElse(group.solution(), "the solver") + " on " + group.problem()
                            + (group.profile().isEmpty() ? "" : ":" + group.profile()))
                    + ": " + change + "; "
                    + Timing.QUANTILES.stream()
                            .map(share -> "p" + Math.round(100 * share) + " " + time(timing.before(), share) + " -> "
                                    + time(timing.after(), share))
                            .collect(Collectors.joining(", "))
                    + "\n");
        }
        long slower = timings.stream()
                .filter(timing -> timing.change() == Timing.Change.SLOWER)
                .count();
        out.write(
                slower == 0
                        ? "Nothing got slower beyond the noise.\n"
                        : Words.count(slower, "group") + " got slower.\n");
        return slower;
    }

    private static String time(Timing.Sample sample, double share) {
        return Words.duration((double) sample.nanos().percentile(share));
    }

    /** A warning for each solution whose verdicts have nothing to be compared with. */
    public static List<String> unpaired(SolutionPairs solutions) {
        return Stream.concat(
                        solutions.onlyEarlier().stream().map(name -> Map.entry("earlier", name)),
                        solutions.onlyLater().stream().map(name -> Map.entry("later", name)))
                .filter(only -> !only.getValue().isEmpty())
                .map(only -> "only the " + only.getKey() + " run has the solution " + Printable.of(only.getValue())
                        + ", so it is not compared")
                .toList();
    }

    private static String outcomes(Difference difference) {
        Difference.Verdicts verdicts = difference.verdicts();
        if (verdicts != null) {
            return verdicts.before() + " -> " + verdicts.after()
                    + (verdicts.solution().isEmpty() ? "" : " (" + Printable.of(verdicts.solution()) + ")");
        }
        return Stream.of(difference.before(), difference.after())
                .filter(Objects::nonNull)
                .map(side -> requireNonNullElse(side.answer(), side.status()))
                .collect(Collectors.joining(" -> "));
    }

    private static String label(Difference.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
