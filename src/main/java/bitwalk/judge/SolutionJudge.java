package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Gives each whole file to some programs, or to the reference solver, and compares what they print with our answers. */
public final class SolutionJudge implements Judge {
    private final List<JudgedSolution> judgedSolutions;
    private final Listener listener;

    public interface Listener {
        /** There is a performance for each solution, in their order. */
        void judged(String source, TestFile test, List<JudgedSolution.Performance> performances) throws IOException;
    }

    public SolutionJudge(List<JudgedSolution> judgedSolutions, Listener listener) {
        this.judgedSolutions = judgedSolutions;
        this.listener = listener;
    }

    /** A result is passed on once for each solution. A file with an unanswered case is given to none, and gets no verdict. */
    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        byte[] content = file.content();
        List<Result> all = new ArrayList<>();
        for (Result result = results.next(); result != null; result = results.next()) {
            all.add(result);
        }
        List<JudgedSolution.Performance> performances = List.of();
        if (content != null && !all.isEmpty() && all.stream().allMatch(result -> result.fault() == null)) {
            try {
                performances = attempt(file.name().source(), testOf(content, all));
            } catch (UnjudgedException e) {
                all.set(e.index(), all.get(e.index()).tooLarge(requireNonNull(e.getMessage())));
            }
        }
        for (int i = 0; i < all.size(); i++) {
            if (performances.isEmpty()) {
                out.accept(all.get(i), null);
            }
            for (int judged = 0; judged < performances.size(); judged++) {
                out.accept(
                        all.get(i),
                        judgedSolutions
                                .get(judged)
                                .recorded(
                                        performances.get(judged).judgements().get(i),
                                        file.name().source()));
            }
        }
    }

    private static TestFile testOf(byte[] content, List<Result> results) {
        return new TestFile(
                content,
                requireNonNull(results.get(0).entry().problem()),
                results.stream()
                        .map(result -> requireNonNull(result.entry().value()))
                        .toList(),
                results.stream().map(result -> requireNonNull(result.answer())).toList());
    }

    private List<JudgedSolution.Performance> attempt(String source, TestFile test) throws IOException {
        List<JudgedSolution.Performance> performances = new ArrayList<>();
        for (JudgedSolution judged : judgedSolutions) {
            performances.add(judged.take(test));
        }
        listener.judged(source, test, performances);
        return performances;
    }
}
