package bitwalk.source.generated;

import bitwalk.process.Environment;
import bitwalk.source.generated.draws.CaseSequence;
import bitwalk.source.generated.draws.Draws;
import bitwalk.source.generated.draws.GenerationContext;
import bitwalk.source.generated.draws.Picker;
import bitwalk.source.generated.draws.ShippedFiles;
import bitwalk.source.generated.draws.StoredDraws;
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
        ShippedFiles shipped = context.shipped();
        return new StoredDraws(
                problem, new ProgramSeeds(seed), PACE, worker -> new ProgramCases(this, shipped.byName(), worker));
    }
}
