package bitwalk.input;

import bitwalk.problem.Problem;
import bitwalk.problem.Problems;
import bitwalk.text.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the options with which a file that went wrong would read cleanly, by reading it again with each. A first case alone
 * proves little: three rows of a board are also a valid puzzle.
 */
final class Advisor {
    private static final String SKIP_COUNT = "--skip-count";

    private final ReadOptions given;

    private final Map<ReadOptions, CaseReader> readers = new HashMap<>();

    /**
     * How the file read with some options.
     *
     * @param fault the first that shows them to be wrong. A case that is only too large doesn't
     * @param whole false if the file was too long to be read to its end, or a pipe had no more of it yet
     */
    record Rereading(
            ReadOptions options, long cases, @Nullable Fault fault, boolean whole) {
        boolean isClean() {
            return fault == null && cases > 0;
        }
    }

    Advisor(ReadOptions given) {
        this.given = given;
    }

    Rereading skippingCount(Text file) throws IOException {
        return reread(file, given.as(given.problem(), true));
    }

    /** A remark that names all options that read the file cleanly, or null if none do. */
    @Nullable
    String advice(Text file) throws IOException {
        List<Rereading> clean = new ArrayList<>(ofOtherProblems(file));
        Stream.ofNullable(given.skipCount() ? null : skippingCount(file))
                .filter(Rereading::isClean)
                .forEach(clean::add);
        if (clean.isEmpty() && given.skipLines() == null && given.problem() != null) {
            Stream.of(reread(
                            file, new ReadOptions(given.problem(), given.strict(), given.skipCount(), 1, false, false)))
                    .filter(Rereading::isClean)
                    .forEach(clean::add);
        }
        return remark(clean);
    }

    /** As {@link #advice}, but only with another problem. */
    @Nullable
    String otherProblem(Text file) throws IOException {
        return remark(ofOtherProblems(file));
    }

    /** Those that the reader has not tried itself. Each is tried without a count, and then with one. */
    private List<Rereading> ofOtherProblems(Text file) throws IOException {
        String named = given.problem();
        List<Rereading> clean = new ArrayList<>();
        for (Problem problem : Problems.all()) {
            boolean tried = named == null
                    ? problem.isGuessed()
                    : Problems.named(named).arguments().contains(problem.name());
            if (!tried) {
                Rereading plain = reread(file, given.as(problem.name(), false).trustingFirstLine());
                clean.add(plain.isClean() ? plain : reread(file, given.as(problem.name(), true)));
            }
        }
        clean.removeIf(rereading -> !rereading.isClean());
        return clean;
    }

    private Rereading reread(Text file, ReadOptions options) throws IOException {
        CaseReader reader = readers.computeIfAbsent(options, CaseReader::withoutAdvice);
        return file.rereadable().fromStart(() -> {
            reader.open(file);
            long cases = 0;
            try {
                for (Entry entry = reader.next(); entry != null; entry = reader.next(), cases++) {
                    Fault fault = entry.fault();
                    if (fault != null && (entry.endsReading() || !fault.tooLarge())) {
                        return new Rereading(options, cases, fault, true);
                    }
                }
                return new Rereading(options, cases, reader.miscount(), true);
            } catch (Rereadable.CutOffException e) {
                return new Rereading(options, cases, reader.isPastCount() ? reader.miscount() : null, false);
            }
        });
    }

    private @Nullable String remark(List<Rereading> clean) {
        if (clean.isEmpty()) {
            return null;
        }
        return (clean.stream().allMatch(Rereading::whole)
                        ? "the whole file reads"
                        : "as far as it was tried, the file reads")
                + " cleanly if you use "
                + clean.stream().map(rereading -> wordsFor(rereading.options)).collect(Collectors.joining(", or "));
    }

    private String wordsFor(ReadOptions options) {
        if (Objects.equals(options.problem(), given.problem())) {
            return ((options.skipLines() == null ? "" : "--skip-lines " + options.skipLines())
                            + (options.skipCount() ? " --skip-count" : ""))
                    .strip();
        }
        String count = options.skipCount() ? " " + SKIP_COUNT : given.skipCount() ? " and no " + SKIP_COUNT : "";
        return "--problem " + options.problem() + count;
    }
}
