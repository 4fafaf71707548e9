package bitwalk.source.generated;

import bitwalk.problem.Dice;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.Origins;
import java.util.List;

/** The arguments of a {@link UserProgram}: numbers from 0 to 2^31 - 1, of which none comes twice before all have come. */
record ProgramSeeds(long seed) implements Origins {
    private static final String NAME = "generator";

    /** Odd, so that it reaches every number; and large, since many random generators start alike from near seeds. */
    private static final long STRIDE = 0x4F1BBCDDL;

    @Override
    public List<String> names() {
        return List.of(NAME);
    }

    @Override
    public ContestFile.Origin of(long draw) {
        return new ContestFile.Origin(NAME, (Dice.mix(seed) + draw * STRIDE) & Integer.MAX_VALUE);
    }
}
