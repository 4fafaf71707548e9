package bitwalk.source.generated;

import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.Origins;
import java.util.List;

/** Profiles that take turns, all from one seed. */
record Turns(List<String> names, long seed) implements Origins {
    @Override
    public ContestFile.Origin of(long draw) {
        return new ContestFile.Origin(names.get((int) (draw % names.size())), seed);
    }
}
