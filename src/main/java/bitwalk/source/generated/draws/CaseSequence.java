package bitwalk.source.generated.draws;

import bitwalk.work.Worker;
import java.io.IOException;

/** The cases of a set, by their index from 0. It travels in splits, so it is a small record. */
public interface CaseSequence {
    /** The problem's name. */
    String problem();

    CaseMaker open(Worker worker) throws IOException;
}
