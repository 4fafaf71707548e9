package bitwalk.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An endless, repeatable sequence of cases. Case i depends only on the problem, the profiles, the size, the seed and i. */
public final class Recipe {
    /** Raised whenever a profile starts to give other cases for the same seed. */
    public static final int GENERATOR_VERSION = 2;

    private final Problem problem;
    private final List<Profile> turns;
    private final Sizes vertices;

    /** For each turn, the sizes to choose from. */
    private final List<List<Integer>> sizes;

    private final long seed;

    /**
     * Throws {@link IllegalArgumentException} for an unknown profile, or a size that it can't make.
     *
     * @param profiles names that take turns; none means the default mix
     */
    public Recipe(Problem problem, List<String> profiles, Sizes vertices, long seed) {
        this.problem = problem;
        this.vertices = vertices;
        this.seed = seed;
        this.turns = profiles.isEmpty()
                ? defaultMix()
                : profiles.stream().map(this::profileNamed).toList();
        this.sizes = turns.stream()
                .map(profile -> vertices.among(profiles.isEmpty() ? profile.mixedSizes() : profile.sizes()))
                .toList();
    }

    public Problem problem() {
        return problem;
    }

    /** The profiles in the order of their turns. */
    public List<Profile> turns() {
        return List.copyOf(turns);
    }

    /** Whether one of its profiles is slow. */
    public boolean isSlow() {
        return turns.stream().anyMatch(profile -> profile.share() == 0);
    }

    /** The profile of case {@code index}, which counts from 0. */
    public Profile profile(long index) {
        return turns.get((int) (index % turns.size()));
    }

    public Case make(long index) {
        Profile profile = profile(index);
        long profileSeed = Dice.mix(Dice.mix(seed) + profile.name().hashCode());
        int size = new Dice(Dice.mix(~profileSeed + index)).pick(sizes.get((int) (index % turns.size())));
        return profile.maker().make(new Dice(Dice.mix(profileSeed + index)), size);
    }

    private List<Profile> defaultMix() {
        List<Profile> mix = new ArrayList<>();
        int rounds = problem.profiles().stream().mapToInt(Profile::share).max().orElse(0);
        for (int round = 0; round < rounds; round++) {
            for (Profile profile : problem.profiles()) {
                if (profile.share() > round
                        && !vertices.among(profile.mixedSizes()).isEmpty()) {
                    mix.add(profile);
                }
            }
        }
        if (mix.isEmpty()) {
            throw cannotMake(
                    problem.name(),
                    problem.profiles().stream()
                            .flatMap(each -> each.sizes().stream())
                            .distinct()
                            .sorted()
                            .toList());
        }
        return mix;
    }

    private Profile profileNamed(String name) {
        for (Profile profile : problem.profiles()) {
            if (profile.name().equals(name)) {
                if (vertices.among(profile.sizes()).isEmpty()) {
                    throw cannotMake("profile " + name, profile.sizes());
                }
                return profile;
            }
        }
        throw new IllegalArgumentException(problem.name() + " has no profile '" + name + "'; its profiles are "
                + problem.profiles().stream().map(Profile::name).collect(Collectors.joining(", "))
                + (problem.census().isPresent() ? ", " + Census.NAME : ""));
    }

    private IllegalArgumentException cannotMake(String what, List<Integer> sizes) {
        int least = sizes.get(0);
        int most = sizes.get(sizes.size() - 1);
        String possible = sizes.size() > 2 && sizes.size() == most - least + 1
                ? least + " to " + most
                : sizes.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return new IllegalArgumentException(what + " can't make " + vertices + " vertices; it makes " + possible);
    }
}
