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
import bitwalk.solve.Verdict;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contest file that some solution failed, kept in a task's spool with our answers.
 *
 * @param failures by solution
 */
record KeptTest(String source, String problem, ByteRange input, ByteRange expected, Map<Integer, Failed> failures) {
    /** For {@code detail}, see {@link Attempt#detail}. */
    record Failed(Verdict verdict, @Nullable String detail, ByteRange got) {}

    static KeptTest write(Spool spool, String source, TestFile test, Map<Integer, Attempt> attempts)
            throws IOException {
        Map<Integer, Failed> failures = new HashMap<>();
        for (Map.Entry<Integer, Attempt> each : attempts.entrySet()) {
            Attempt failure = each.getValue();
            failures.put(
                    each.getKey(),
                    new Failed(
                            failure.verdict(),
                            failure.detail(),
                            spool.add(failure.output().getBytes(UTF_8))));
        }
        return new KeptTest(
                source,
                test.problem().name(),
                spool.add(test.input()),
                spool.add(test.output().getBytes(UTF_8)),
                failures);
    }

    TestFile read(Storage storage, ReadOptions reading) throws IOException {
        byte[] bytes = input.read(storage);
        List<Case> cases = new ArrayList<>();
        try (Text text = Text.decode(new ByteArrayInputStream(bytes))) {
            CaseReader reader = new CaseReader(reading);
            reader.open(text);
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                cases.add(requireNonNull(entry.value()));
            }
        }
        return new TestFile(
                bytes,
                Problems.named(problem),
                cases,
                new String(expected.read(storage), UTF_8).lines().toList());
    }
}
