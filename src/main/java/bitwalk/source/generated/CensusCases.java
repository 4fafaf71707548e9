package bitwalk.source.generated;

import bitwalk.problem.Case;
import bitwalk.problem.Census;
import bitwalk.problem.Problems;
import bitwalk.problem.Profile;
import bitwalk.problem.Sizes;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** The cases of a problem's {@link Census}. Unlike other formulas it has a last case. */
public record CensusCases(String problem, int vertices, long seed) implements IndexedMethod {
    private static final int SAMPLED_CASES = 50;

    /** A census meets each graph once, so more would only let its solver keep searches that it never uses again. */
    private static final long MOST_BYTES = 32L << 20;

    /** Throws {@link IllegalArgumentException} if there is no such census. */
    public static CensusCases checked(String problem, Sizes vertices, long seed) {
        List<Integer> sizes = censusOf(problem).sizes();
        int most = sizes.get(sizes.size() - 1);
        if (!vertices.equals(Sizes.ANY) && (vertices.least() < vertices.most() || !sizes.contains(vertices.most()))) {
            throw new IllegalArgumentException("profile " + Census.NAME + " can't make " + vertices
                    + " vertices; it makes one size, from " + sizes.get(0) + " to " + most);
        }
        return new CensusCases(problem, Profile.sizeOr(vertices.most(), most), seed);
    }

    public long count() {
        return censusOf(problem).count(vertices);
    }

    @Override
    public List<Object> settings() {
        return List.of(Map.of("seed", seed), Map.of("profiles", List.of(Census.NAME)), Map.of("vertices", vertices));
    }

    @Override
    public long sampleSize() {
        return Math.min(SAMPLED_CASES, count());
    }

    @Override
    public Turns turns() {
        return new Turns(List.of(Census.NAME), seed);
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public LongFunction<Case> cases(long memoryBytes) {
        return censusOf(problem).open(vertices, seed, Math.min(MOST_BYTES, memoryBytes));
    }

    private static Census censusOf(String problem) {
        return Problems.named(problem)
                .census()
                .orElseThrow(() -> new IllegalArgumentException(problem + " has no profile '" + Census.NAME + "'"));
    }
}
