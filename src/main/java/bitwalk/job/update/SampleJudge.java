package bitwalk.job.update;

import bitwalk.judge.Judge;
import bitwalk.judge.StoredAnswersJudge;
import bitwalk.search.CaseLimit;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** Judges only the first few stored answers of each contest file, and stops after a few seconds. */
final class SampleJudge implements Judge {
    static final CaseLimit LIMIT = new CaseLimit(1000L);
    static final int MOST_FILES = 32;
    private static final int MOST_CASES = 128;

    private final long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(10);
    private final int casesPerFile;
    private int left;

    SampleJudge(int files) {
        this.casesPerFile = MOST_CASES / files;
    }

    @Override
    public void judge(ContestFile file, Results results, Verdicts out) throws IOException {
        left = casesPerFile;
        new StoredAnswersJudge(false)
                .judge(file, () -> --left < 0 || !wantsMore() ? null : results.next(), (result, judgement) -> {
                    // The answers of the cases that were left out are no extra ones.
                    if (result != null || (left >= 0 && wantsMore())) {
                        out.accept(result, judgement);
                    }
                });
    }

    @Override
    public boolean wantsMore() {
        return System.nanoTime() - deadline < 0;
    }
}
