package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.problem.Profile;
import bitwalk.problem.Recipe;
import bitwalk.problem.Sizes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/**
 * Cases from a problem's profiles, which take turns.
 *
 * @param profiles none means the default mix
 */
public record Profiles(String problem, List<String> profiles, Sizes vertices, long seed) implements IndexedMethod {
    private static final int SAMPLED_CASES = 200;

    /** Throws {@link IllegalArgumentException} if no such cases can be made. */
    public static Profiles checked(String problem, List<String> profiles, Sizes vertices, long seed) {
        Recipe unused = new Profiles(problem, profiles, vertices, seed).recipe();
        return new Profiles(problem, List.copyOf(profiles), vertices, seed);
    }

    public Recipe recipe() {
        return new Recipe(Problems.named(problem), profiles, vertices, seed);
    }

    @Override
    public List<Object> settings() {
        return List.of(
                Map.of("seed", seed),
                Map.of("profiles", profiles),
                Collections.singletonMap("vertices", vertices.setting()));
    }

    @Override
    public long sampleSize() {
        return isSlow() ? recipe().turns().size() : SAMPLED_CASES;
    }

    @Override
    public Turns turns() {
        return new Turns(recipe().turns().stream().map(Profile::name).toList(), seed);
    }

    @Override
    public boolean isSlow() {
        return recipe().isSlow();
    }

    @Override
    public LongFunction<Case> cases(long memoryBytes) {
        return recipe()::make;
    }
}
