package bitwalk.judge.solution;

import org.jspecify.annotations.Nullable;

/**
 * A solution to judge.
 *
 * @param name unique in its run, and the same wherever the run is started
 * @param path the absolute path on the driver of a source file, an executable, or the folder of a solution in several files
 * @param problem the package whose included files it gets
 */
public record SolutionSource(
        String name,
        Expectation expected,
        String path,
        @Nullable ProblemPackage problem) {}
