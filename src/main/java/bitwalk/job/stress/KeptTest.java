package bitwalk.job.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.judge.Attempt;
import bitwalk.judge.TestFile;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A contest file that some solution failed, kept in a task's spool with our answers.
 *
 * @param cases in the contest's own layout
 * @param lines on which each case begins in the input
 * @param groups the profile or folder of each case
 * @param failures by solution
 */
record KeptTest(
        String source,
        String problem,
        ByteRange input,
        ByteRange cases,
        List<Long> lines,
        List<String> groups,
        ByteRange expected,
        Map<Integer, Failed> failures) {
    /** For {@code detail}, see {@link Attempt#detail}. */
    record Failed(Verdict verdict, @Nullable String detail, ByteRange got, ByteRange errors) {}

    static KeptTest write(
            Spool spool,
            String source,
            TestFile test,
            List<Result> results,
            List<String> groups,
            Map<Integer, Attempt> attempts)
            throws IOException {
        Map<Integer, Failed> failures = new HashMap<>();
        for (Map.Entry<Integer, Attempt> each : attempts.entrySet()) {
            Attempt failure = each.getValue();
            ByteRange got = spool.add(failure.output().getBytes(UTF_8));
            ByteRange errors = spool.add(failure.errors());
            failures.put(each.getKey(), new Failed(failure.verdict(), failure.detail(), got, errors));
        }
        return new KeptTest(
                source,
                test.problem().name(),
                spool.add(test.input()),
                spool.add(test.problem().format().write(test.cases()).getBytes(UTF_8)),
                results.stream().map(result -> result.entry().line()).toList(),
                groups,
                spool.add(test.output().getBytes(UTF_8)),
                failures);
    }

    TestFile read(Storage storage, SolutionSet solutionSet) throws IOException {
        List<Case> posed = new ArrayList<>();
        CaseReader reader = new CaseReader(ReadOptions.of(Problems.named(problem)));
        reader.open(Text.of(cases.read(storage)));
        for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
            posed.add(requireNonNull(entry.value()));
        }
        return new TestFile(
                input.read(storage),
                Problems.named(problem),
                posed,
                new String(expected.read(storage), UTF_8).lines().toList(),
                solutionSet.checkerFor(source));
    }

    /** The lines of each case, as the input has them. */
    List<String> spelled(Storage storage) throws IOException {
        try (Text text = Text.decode(input.open(storage))) {
            List<String> all = List.of(new String(text.bytes().readAllBytes(), UTF_8).split("(?<=\\n)", -1));
            IntUnaryOperator start =
                    index -> index == lines.size() ? all.size() : (int) Math.min(all.size(), lines.get(index) - 1);
            return IntStream.range(0, lines.size())
                    .mapToObj(index -> String.join(
                                    "", all.subList(start.applyAsInt(index), start.applyAsInt(index + 1)))
                            .replaceFirst("(?<!\\n)\\z", "\n"))
                    .toList();
        }
    }
}
