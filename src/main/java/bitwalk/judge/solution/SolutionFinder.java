package bitwalk.judge.solution;

import static java.util.Objects.requireNonNull;

import bitwalk.storage.NaturalOrder;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the paths of {@code --solution}. */
final class SolutionFinder {
    /** A solution that is named by the last {@code parts} of its absolute path. */
    private record Found(Path path, int parts) {
        String name() {
            int count = path.getNameCount();
            return path.subpath(Math.max(0, count - parts), count).toString();
        }
    }

    private final Languages languages;
    private final Map<Path, Found> found = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Path, ProblemPackage> packages = new HashMap<>();
    private final Set<Path> openFolders = new HashSet<>();

    SolutionFinder(Languages languages) {
        this.languages = languages;
    }

    /** The solutions that were added, with the rules of their packages. */
    SolutionSources sources(@Nullable ProblemPackage ofTests) throws IOException {
        List<SolutionSource> all = new ArrayList<>();
        Set<ProblemPackage.Judging> judgings = new LinkedHashSet<>();
        for (Found one : named(List.copyOf(found.values()))) {
            ProblemPackage own = packageAround(one.path());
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
    private static List<Found> named(List<Found> found) {
        List<Found> named = found;
        while (true) {
            Map<String, Long> uses = named.stream().collect(Collectors.groupingBy(Found::name, Collectors.counting()));
            if (uses.size() == named.size()) {
                return named;
            }
            named = named.stream()
                    .map(one -> uses.getOrDefault(one.name(), 0L) > 1 ? new Found(one.path(), one.parts() + 1) : one)
                    .toList();
        }
    }

    private @Nullable ProblemPackage packageAround(Path absolute) throws IOException {
        Path root = ProblemPackage.rootAround(absolute);
        if (root != null && !packages.containsKey(root)) {
            packages.put(root, new ProblemPackage(root));
        }
        return packages.get(root);
    }

    /** Whether the path lies in a folder that says what is expected of it. */
    private boolean hasExpectation(Path absolute) throws IOException {
        ProblemPackage around = packageAround(absolute);
        return Expectation.isKnownFolder(absolute.getParent())
                || (around != null && around.defines(requireNonNull(absolute.getParent())));
    }

    void add(String given) throws IOException {
        Path path = Path.of(given);
        if (given.isEmpty() || !Files.exists(path)) {
            throw new RefusedException("--solution " + given + ": no such file or folder"
                    + (given.contains(":/") ? "; solutions must be on the driver's own disk" : "")
                    + (given.contains(" ") ? "; a shell command goes after --command" : ""));
        }
        if (!Files.isReadable(path)) {
            throw new RefusedException("--solution " + given + ": permission denied");
        }
        if (Files.isDirectory(path)) {
            if (visit(path, 0) == 0) {
                throw new RefusedException(
                        "--solution " + given + " holds no executable and no source file in " + languages.names());
            }
        } else if (Files.isRegularFile(path)
                && (languages.of(path).isPresent() || SolutionFiles.startsLikeExecutable(path))) {
            keep(path, 1);
        } else {
            throw new RefusedException("--solution " + given + " is neither an executable nor a source file in "
                    + languages.names() + "; other languages go in " + languages.file());
        }
    }

    /** Returns how many solutions are at or below the path, which is {@code depth} below the folder that names start from. */
    private int visit(Path path, int depth) throws IOException {
        if (!Files.isReadable(path)) {
            return skip(path, Files.exists(path) ? "permission denied" : "a link to nothing");
        }
        if (path.endsWith("submissions.yaml")) {
            return 0;
        }
        if (!Files.isDirectory(path)) {
            return isSolution(path)
                    ? keep(path, depth)
                    : skip(path, "neither an executable nor a source file in " + languages.names());
        }
        if (hasExpectation(absolute(path))) {
            return holdsSolution(path)
                    ? keep(path, depth)
                    : skip(path, "it holds no source file in " + languages.names());
        }
        Path real = path.toRealPath();
        if (!openFolders.add(real)) {
            return skip(path, "a link to a folder above it");
        }
        int count = 0;
        if (isPackage(path)) {
            count = visit(path.resolve("submissions"), 0);
        } else {
            for (Path entry : entries(path)) {
                count += SolutionFiles.isHidden(entry) ? skip(entry, "hidden") : visit(entry, depth + 1);
            }
        }
        openFolders.remove(real);
        return count;
    }

    private boolean isSolution(Path file) throws IOException {
        return Files.isRegularFile(file)
                && (languages.of(file).isPresent()
                        || (Files.isExecutable(file) && SolutionFiles.startsLikeExecutable(file)));
    }

    private boolean holdsSolution(Path folder) throws IOException {
        return isSolution(folder.resolve(BuildFolder.RUN_FILE))
                || SolutionFiles.filesIn(folder).stream()
                        .anyMatch(file -> languages.of(file).isPresent());
    }

    /** The other programs of a problem package are validators and generators. */
    private static boolean isPackage(Path folder) throws IOException {
        Path submissions = folder.resolve("submissions");
        return Files.isDirectory(submissions)
                && (Files.exists(folder.resolve(ProblemPackage.PROBLEM))
                        || entries(submissions).stream().anyMatch(Expectation::isKnownFolder));
    }

    private int keep(Path solution, int depth) throws IOException {
        Path path = absolute(solution);
        found.putIfAbsent(path, new Found(path, hasExpectation(path) ? 2 : depth));
        return 1;
    }

    private int skip(Path path, String why) {
        warnings.add(path + ": skipped as no solution: " + why);
        return 0;
    }

    /** Links keep their own names, unless a {@code ..} leads out of one. */
    private static Path absolute(Path path) throws IOException {
        Path plain = path.toAbsolutePath().normalize();
        return Files.exists(plain) && Files.isSameFile(plain, path) ? plain : path.toRealPath();
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                    .toList();
        }
    }
}
