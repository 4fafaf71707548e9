package bitwalk.source.generated.draws;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import bitwalk.work.Worker;
import java.io.IOException;

/** The cases of a set, by their index from 0. It travels in splits, so it is a small record. */
public interface CaseSequence {
    /** The problem's name. */
    String problem();

    CaseMaker open(Worker worker) throws IOException;

    /** One task's access to a {@link CaseSequence}. It is quickest for rising indices. */
    interface CaseMaker {
        Case make(long index) throws IOException;

        ContestFile.Origin origin(long index) throws IOException;
    }
}
