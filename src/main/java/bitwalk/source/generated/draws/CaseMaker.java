package bitwalk.source.generated.draws;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.function.LongFunction;

/** One task's access to a {@link CaseSequence}. It is quickest for rising indices. */
public interface CaseMaker {
    Case make(long index) throws IOException;

    ContestFile.Origin origin(long index) throws IOException;

    static CaseMaker of(LongFunction<Case> cases, Origins origins) {
        return new CaseMaker() {
            @Override
            public Case make(long index) {
                return cases.apply(index);
            }

            @Override
            public ContestFile.Origin origin(long index) {
                return origins.of(index);
            }
        };
    }
}
