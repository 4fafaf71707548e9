package bitwalk.source.generated.draws;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile.Origin;
import bitwalk.work.Worker;
import java.io.IOException;
import org.apache.commons.lang3.function.FailableLongFunction;

/** The cases of a set, by their index from 0. It travels in splits, so it is a small record. */
public interface CaseSequence {
    /** The problem's name. */
    String problem();

    CaseMaker open(Worker worker) throws IOException;

    /** One task's access to a {@link CaseSequence}. It is quickest for rising indices. */
    record CaseMaker(
            FailableLongFunction<Case, IOException> cases, FailableLongFunction<Origin, IOException> origins) {}
}
