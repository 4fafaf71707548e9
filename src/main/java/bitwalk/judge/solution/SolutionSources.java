package bitwalk.judge.solution;

import java.io.IOException;
import java.util.List;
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
        return finder.sources(ofTests);
    }
}
