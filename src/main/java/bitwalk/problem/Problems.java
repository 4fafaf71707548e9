package bitwalk.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** The registered problems. */
public final class Problems {
    private static final List<Problem> ALL = load();

    private static final List<Problem> GUESSED = onlyGuessed();
    private static final List<Problem> WITH_VARIANTS = addVariants();

    private Problems() {}

    public static List<Problem> all() {
        return ALL;
    }

    public static List<Problem> withVariants() {
        return WITH_VARIANTS;
    }

    /** Those that a file may be taken for by its content. */
    public static List<Problem> guessed() {
        return GUESSED;
    }

    /** Finds variants too, which are called {@code PROBLEM-GOAL}. Throws {@link IllegalArgumentException}, listing all names, if none has this one. */
    public static Problem named(String name) {
        for (Problem problem : WITH_VARIANTS) {
            if (problem.name().equalsIgnoreCase(name)) {
                return problem;
            }
        }
        String[] baseAndGoal = name.split("-", 2);
        if (baseAndGoal.length == 2 && names().contains(baseAndGoal[0])) {
            Optional<Problem> variant = named(baseAndGoal[0]).withGoal(baseAndGoal[1]);
            if (variant.isPresent()) {
                return variant.get();
            }
        }
        throw new IllegalArgumentException("there is no problem '" + name + "'; the problems are "
                + WITH_VARIANTS.stream().map(Problem::name).collect(Collectors.joining(", ")));
    }

    public static List<String> names() {
        return ALL.stream().map(Problem::name).toList();
    }

    /** These are loops, since a first stream would slow each start of {@code answer}. */
    private static List<Problem> onlyGuessed() {
        List<Problem> problems = new ArrayList<>();
        for (Problem problem : ALL) {
            if (problem.isGuessed()) {
                problems.add(problem);
            }
        }
        return List.copyOf(problems);
    }

    private static List<Problem> addVariants() {
        List<Problem> problems = new ArrayList<>(ALL);
        for (Problem problem : ALL) {
            problems.addAll(problem.variants());
        }
        return List.copyOf(problems);
    }

    private static List<Problem> load() {
        List<Problem> problems = new ArrayList<>();
        for (Problem problem : ServiceLoader.load(Problem.class, Problem.class.getClassLoader())) {
            problems.add(problem);
        }
        return List.copyOf(problems);
    }
}
