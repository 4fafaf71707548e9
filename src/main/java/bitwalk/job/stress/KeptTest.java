package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.judge.JudgedSolution;
import bitwalk.judge.TestFile;
import bitwalk.judge.Verdict;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A contest file that some solution failed, kept in a task's folder with our answers.
 *
 * @param verdicts those of the solutions that failed it
 * @param details see {@link JudgedSolution.Performance#detail}
 */
record KeptTest(
        String source,
        String problem,
        long bytes,
        Map<Integer, Verdict> verdicts,
        Map<Integer, String> details,
        Location folder) {
    static final String INPUT = "in";
    static final String EXPECTED = "ans";
    static final String GOT = "got";

    /** The outputs are by solution. */
    static KeptTest write(
            Storage storage,
            Location folder,
            String source,
            TestFile test,
            Map<Integer, JudgedSolution.Performance> failures)
            throws IOException {
        try (OutputStream out = storage.create(folder.child(INPUT))) {
            out.write(test.input());
        }
        storage.writeText(folder.child(EXPECTED), test.output());
        Map<Integer, Verdict> verdicts = new HashMap<>();
        Map<Integer, String> details = new HashMap<>();
        for (Map.Entry<Integer, JudgedSolution.Performance> failure : failures.entrySet()) {
            storage.writeText(
                    folder.child(GOT + failure.getKey()), failure.getValue().output());
            verdicts.put(failure.getKey(), failure.getValue().verdict());
            details.computeIfAbsent(
                    failure.getKey(), unused -> failure.getValue().detail());
        }
        return new KeptTest(source, test.problem().name(), test.input().length, verdicts, details, folder);
    }

    Location input() {
        return folder.child(INPUT);
    }

    Location expected() {
        return folder.child(EXPECTED);
    }

    Location got(int solution) {
        return folder.child(GOT + solution);
    }

    TestFile read(Storage storage, ReadOptions reading) throws IOException {
        byte[] input;
        try (InputStream in = storage.open(input())) {
            input = in.readAllBytes();
        }
        List<Case> cases = new ArrayList<>();
        try (Text text = Text.decode(new ByteArrayInputStream(input))) {
            CaseReader reader = new CaseReader(reading);
            reader.open(text);
            for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
                cases.add(requireNonNull(entry.value()));
            }
        }
        return new TestFile(
                input,
                Problems.named(problem),
                cases,
                storage.readText(expected()).lines().toList());
    }
}
