package bitwalk.source.generated.draws;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.function.LongFunction;

/** One task's access to a {@link Supply}. It is quickest for rising indices. */
public interface Maker {
    Case make(long index) throws IOException;

    ContestFile.Origin origin(long index) throws IOException;

    static Maker of(LongFunction<Case> cases, Origins origins) {
        return new Maker() {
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
