package bitwalk.source.generated;

import static java.util.Objects.requireNonNullElse;

import bitwalk.problem.MoveRange;
import bitwalk.problem.MoveSpread;
import bitwalk.problem.Problems;
import bitwalk.problem.Profile;
import bitwalk.source.generated.draws.CaseMaker;
import bitwalk.work.Worker;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Cases whose answers are spread evenly over a range.
 *
 * @param vertices null to let the problem choose
 */
public record Moves(
        String problem, MoveRange range, @Nullable Integer vertices, long seed) implements IndexedMethod {
    private static final int SAMPLED_CASES = 8;

    /** Throws {@link IllegalArgumentException} if no such cases can be made. */
    public static Moves checked(String problem, MoveRange range, @Nullable Integer vertices, long seed) {
        Moves moves = new Moves(problem, range, vertices, seed);
        MoveSpread unused = moves.spread(0);
        return moves;
    }

    @Override
    public List<Object> settings() {
        return List.of(
                Map.of("seed", seed),
                Map.of("moves", range.toString()),
                Collections.singletonMap("vertices", vertices));
    }

    @Override
    public double meanLength() {
        MoveSpread spread = spread(Runtime.getRuntime().maxMemory() / 2);
        return MeanLength.of(index -> spread.make(seed, index), SAMPLED_CASES);
    }

    @Override
    public Turns turns() {
        return new Turns(List.of(MoveSpread.NAME), seed);
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public CaseMaker open(Worker worker) {
        MoveSpread spread = spread(worker.memory());
        return CaseMaker.of(index -> spread.make(seed, index), turns());
    }

    private MoveSpread spread(long memoryBytes) {
        return new MoveSpread(
                Problems.named(problem), range, requireNonNullElse(vertices, Profile.ANY_SIZE), memoryBytes);
    }
}
