package bitwalk.judge.solution;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * The solutions that the user's paths lead to.
 *
 * @param all in the order of the paths, and by name within a folder
 * @param judging the rules of their package, or else of that of the tests
 * @param skipped a line for each thing in a folder that was passed over
 */
public record SolutionSources(List<SolutionSource> all, Judging judging, List<String> skipped) {
    /** Refuses a path that leads to no solution. A solution that several paths lead to counts once. {@code unpacker} gives an archive's folder. */
    public static SolutionSources find(
            List<String> paths,
            Languages languages,
            @Nullable ProblemPackage ofTests,
            List<String> ignoredRules,
            IOFunction<Path, Path> unpacker)
            throws IOException {
        SolutionFinder finder = new SolutionFinder(languages, ignoredRules, unpacker);
        for (String path : paths) {
            finder.add(path);
        }
        return finder.sources(ofTests);
    }
}
