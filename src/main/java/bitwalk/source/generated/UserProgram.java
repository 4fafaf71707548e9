package bitwalk.source.generated;

import bitwalk.problem.Dice;
import bitwalk.process.Environment;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.Picker;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/**
 * Cases that a user's shell command prints. It runs with one seed after another, until there are enough.
 *
 * @param strict whether what it prints must keep the contest's promises and exact layout
 */
public record UserProgram(
        String problem,
        String command,
        long seed,
        Duration timeLimit,
        boolean strict,
        List<String> ship,
        Environment environment)
        implements Method, Serializable {
    /** The first run goes alone. It shows whether the program works, and how many cases a run gives. */
    private static final Draws.Pace PACE = new Draws.Pace(1, Draws.Pace.SLOW.patience(), 50_000);

    @Override
    public List<Object> settings() {
        return List.of(new Settings(seed, command, timeLimit.toMillis(), strict, ship, environment.names()));
    }

    private record Settings(
            long seed,
            String generator,
            long generatorTimeLimitMs,
            boolean strict,
            List<String> ship,
            List<String> env) {}

    @Override
    public double meanLength() {
        return 0;
    }

    @Override
    public CaseSequence first(long count, GenerationContext context) throws IOException {
        return Picker.all(draws(context), count, context);
    }

    @Override
    public Draws draws(GenerationContext context) {
        GenerationContext.ShippedFiles shipped = context.shipped();
        return new Draws(
                problem, new Seeds(seed), PACE, worker -> new ProgramCases(this, shipped.byName(), worker), null);
    }

    /** Its arguments: numbers from 0 to 2^31 - 1, of which none comes twice before all have come. */
    record Seeds(long seed) implements Draws.Origins {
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
}
