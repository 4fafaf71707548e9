package bitwalk.judge;

import bitwalk.solve.Verdict;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A solution, and how it is judged. Closing it closes its runner.
 *
 * @param name null for bitwalk's own solver
 * @param excused whether it is expected to get this verdict on the contest file of that source
 */
public record JudgedSolution(
        @Nullable String name, SolutionRunner runner, Checker checker, BiPredicate<String, Verdict> excused)
        implements Closeable {
    /** What it printed for a test, and a judgement for each case. */
    public record Performance(String output, List<Judgement> judgements) {
        public Verdict verdict() {
            return Judgement.overall(judgements);
        }

        /** What is known of the first failure beyond its verdict. */
        public @Nullable String detail() {
            return judgements.stream()
                    .filter(each -> each.verdict() != Verdict.AC)
                    .findFirst()
                    .map(Judgement::detail)
                    .orElse(null);
        }
    }

    /** May throw {@link UnjudgedException}. */
    public Performance take(TestFile test) throws IOException {
        Attempt attempt = runner.attempt(test.input(), test.problem(), test.cases());
        return new Performance(attempt.output(), checker.judge(attempt, test.problem(), test.cases(), test.answers()));
    }

    /** The judgement as the run records it. */
    Judgement recorded(Judgement plain, String source) {
        return new Judgement(
                plain.verdict(),
                plain.got(),
                plain.usage(),
                plain.detail(),
                name,
                excused.test(source, plain.verdict()));
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
