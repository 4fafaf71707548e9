package bitwalk.judge.solution;

import static java.util.Objects.requireNonNull;

import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The solutions that the user's paths lead to.
 *
 * @param all in the order of the paths, and by name within a folder
 * @param judging the rules of their package, or else of that of the tests
 * @param warnings a line for each thing in a folder that was passed over
 */
public record SolutionSources(List<SolutionSource> all, ProblemPackage.Judging judging, List<String> warnings) {
    /** Refuses a path that leads to no solution. A solution that several paths lead to counts once. */
    public static SolutionSources find(List<String> paths, Languages languages, @Nullable ProblemPackage ofTests)
            throws IOException {
        SolutionFinder finder = new SolutionFinder(languages);
        for (String path : paths) {
            finder.add(path);
        }
        List<SolutionSource> all = new ArrayList<>();
        Set<ProblemPackage.Judging> judgings = new LinkedHashSet<>();
        Set<String> warnings = new LinkedHashSet<>(finder.warnings());
        for (SolutionFinder.Found one : named(finder.found())) {
            ProblemPackage own = finder.packageAround(one.path());
            String folder =
                    String.valueOf(requireNonNull(one.path().getParent()).getFileName());
            Expectation expected = own != null
                    ? own.expectationOf(one.path())
                    : Expectation.of(
                            folder,
                            Stream.ofNullable(Expectation.ruleOf(folder, true)).toList());
            ProblemPackage.Judging judging = own == null ? ProblemPackage.Judging.OPEN : own.judging();
            judgings.add(judging);
            Optional.ofNullable(own).flatMap(ProblemPackage::unchecked).ifPresent(warnings::add);
            all.add(new SolutionSource(
                    one.name(),
                    expected,
                    one.path().toString(),
                    ofTests == null || !judging.equals(ProblemPackage.Judging.OPEN) ? own : ofTests));
        }
        judgings.remove(ProblemPackage.Judging.OPEN);
        if (judgings.size() > 1) {
            throw new RefusedException(
                    "the solutions come from packages with different limits; judge one package at a time");
        }
        return new SolutionSources(
                all,
                !judgings.isEmpty()
                        ? judgings.iterator().next()
                        : ofTests != null ? ofTests.judging() : ProblemPackage.Judging.OPEN,
                List.copyOf(warnings));
    }

    /** Names that are alike take in more of their folders until they differ. */
    private static List<SolutionFinder.Found> named(List<SolutionFinder.Found> found) {
        List<SolutionFinder.Found> named = found;
        while (true) {
            Map<String, Long> uses =
                    named.stream().collect(Collectors.groupingBy(SolutionFinder.Found::name, Collectors.counting()));
            if (uses.size() == named.size()) {
                return named;
            }
            named = named.stream()
                    .map(one -> uses.getOrDefault(one.name(), 0L) > 1
                            ? new SolutionFinder.Found(one.path(), one.parts() + 1)
                            : one)
                    .toList();
        }
    }
}
