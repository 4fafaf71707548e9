package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.problem.MoveRange;
import bitwalk.problem.MoveSpread;
import bitwalk.problem.Problems;
import bitwalk.problem.Sizes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/**
 * Cases whose answers are spread evenly over a range.
 */
public record Moves(String problem, MoveRange range, Sizes vertices, long seed) implements IndexedMethod {
    private static final int SAMPLED_CASES = 8;

    /** Throws {@link IllegalArgumentException} if no such cases can be made. */
    public static Moves checked(String problem, MoveRange range, Sizes vertices, long seed) {
        Moves moves = new Moves(problem, range, vertices, seed);
        LongFunction<Case> unused = moves.cases(0);
        return moves;
    }

    @Override
    public List<Object> settings() {
        return List.of(
                Map.of("seed", seed),
                Map.of("moves", range.toString()),
                Collections.singletonMap("vertices", vertices.setting()));
    }

    @Override
    public long sampleSize() {
        return SAMPLED_CASES;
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
    public LongFunction<Case> cases(long memoryBytes) {
        MoveSpread spread = new MoveSpread(Problems.named(problem), range, vertices, memoryBytes);
        return index -> spread.make(seed, index);
    }
}
