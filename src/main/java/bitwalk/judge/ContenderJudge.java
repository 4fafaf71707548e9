package bitwalk.judge;

import static java.util.Objects.requireNonNull;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Gives each whole file to some programs, or to the reference solver, and compares what they print with our answers. */
public final class ContenderJudge implements Judge {
    private final List<Entrant> entrants;
    private final Listener listener;

    public interface Listener {
        /** There is a performance for each entrant, in their order. */
        void judged(String source, TestFile test, List<Entrant.Performance> performances) throws IOException;

        default boolean wantsMore() {
            return true;
        }
    }

    public ContenderJudge(List<Entrant> entrants, Listener listener) {
        this.entrants = entrants;
        this.listener = listener;
    }

    /** A result is passed on once for each entrant. A file with an unanswered case is given to none, and gets no verdict. */
    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        byte[] content = file.content();
        List<Result> all = new ArrayList<>();
        for (Result result = results.next(); result != null; result = results.next()) {
            all.add(result);
        }
        List<Entrant.Performance> performances = List.of();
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
            for (int entrant = 0; entrant < performances.size(); entrant++) {
                out.accept(
                        all.get(i),
                        entrants.get(entrant)
                                .signed(
                                        performances.get(entrant).judgements().get(i),
                                        file.name().source()));
            }
        }
    }

    @Override
    public boolean wantsMore() {
        return listener.wantsMore();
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

    private List<Entrant.Performance> attempt(String source, TestFile test) throws IOException {
        List<Entrant.Performance> performances = new ArrayList<>();
        for (Entrant entrant : entrants) {
            performances.add(entrant.take(test));
        }
        listener.judged(source, test, performances);
        return performances;
    }
}
