package bitwalk.judge.solution;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.LocalCopy;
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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** Walks the paths of {@code --solution}. */
final class SolutionFinder {
    /** A solution that is named by the last {@code parts} of its absolute path. An archive has its {@code contents} elsewhere. */
    private record Found(Path path, int parts, Path contents) {
        String name() {
            int count = path.getNameCount();
            return path.subpath(Math.max(0, count - parts), count).toString();
        }
    }

    private final Languages languages;
    private final Map<Path, Found> found = new LinkedHashMap<>();
    private final List<String> ignoredRules;
    private final IOFunction<Path, Path> unpacker;
    private final Set<String> skipped = new LinkedHashSet<>();
    private final Map<Path, ProblemPackage> packages = new HashMap<>();
    private final Set<Path> openFolders = new HashSet<>();

    SolutionFinder(Languages languages, List<String> ignoredRules, IOFunction<Path, Path> unpacker) {
        this.languages = languages;
        this.ignoredRules = ignoredRules;
        this.unpacker = unpacker;
    }

    /** The solutions that were added, with the rules of their packages. */
    SolutionSources sources(@Nullable ProblemPackage ofTests) throws IOException {
        List<SolutionSource> all = new ArrayList<>();
        Map<ProblemPackage, Judging> judgings = new HashMap<>();
        for (Found one : named(List.copyOf(found.values()))) {
            ProblemPackage own = packageAround(one.path());
            String folder =
                    String.valueOf(requireNonNull(one.path().getParent()).getFileName());
            Expectation expected = own != null
                    ? own.expectationOf(one.path())
                    : Expectation.of(
                            folder,
                            Stream.ofNullable(Expectation.ruleOf(folder, true)).toList());
            if (own != null && !judgings.containsKey(own)) {
                judgings.put(own, own.judging());
            }
            Judging judging = own == null ? Judging.OPEN : requireNonNull(judgings.get(own));
            all.add(new SolutionSource(
                    one.name(),
                    expected,
                    one.contents().toString(),
                    ofTests == null || !judging.equals(Judging.OPEN) ? own : ofTests));
        }
        Set<Judging> distinct = new HashSet<>(judgings.values());
        distinct.remove(Judging.OPEN);
        if (distinct.size() > 1) {
            throw new RefusedException(
                    "the solutions come from packages with different limits; judge one package at a time");
        }
        return new SolutionSources(
                all,
                !distinct.isEmpty() ? distinct.iterator().next() : ofTests != null ? ofTests.judging() : Judging.OPEN,
                List.copyOf(skipped));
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
                    .map(one -> uses.getOrDefault(one.name(), 0L) > 1
                            ? new Found(one.path(), one.parts() + 1, one.contents())
                            : one)
                    .toList();
        }
    }

    private @Nullable ProblemPackage packageAround(Path absolute) throws IOException {
        Path root = ProblemPackage.rootAround(absolute);
        if (root != null && !packages.containsKey(root)) {
            packages.put(root, new ProblemPackage(root, ignoredRules));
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
        if (Files.isRegularFile(path) && LocalCopy.isArchive(path.toString())) {
            return keepArchive(path, depth);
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
        } else if (isOneProgram(path)) {
            count = keep(path, Math.max(1, depth));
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
                && (languages.isSource(file) || (Files.isExecutable(file) && SolutionFiles.startsLikeExecutable(file)));
    }

    private boolean holdsSolution(Path folder) throws IOException {
        return isSolution(folder.resolve(BuildFolder.RUN_FILE))
                || SolutionFiles.filesIn(folder).stream().anyMatch(languages::isSource);
    }

    /** Whether it has several source files of one language: one at its top to start from, and others that are used. No other solution lies there. */
    private boolean isOneProgram(Path folder) throws IOException {
        if (Expectation.isKnownFolder(folder)
                || entries(folder).stream()
                        .noneMatch(entry -> languages.of(entry).isPresent())) {
            return false;
        }
        List<Path> sources = SolutionFiles.filesIn(folder).stream()
                .filter(languages::isSource)
                .toList();
        List<Path> starts = sources.size() > 1
                        && sources.stream().map(languages::of).distinct().count() == 1
                ? SolutionFiles.startsAmong(sources)
                : List.of();
        boolean isOne = starts.size() == 1 && folder.equals(starts.get(0).getParent());
        for (Path file : isOne ? SolutionFiles.filesIn(folder) : List.<Path>of()) {
            isOne &= sources.contains(file)
                    ? starts.contains(file) || SolutionFiles.isNamedAmong(file, sources)
                    : !isSolution(file) && !LocalCopy.isArchive(file.toString());
        }
        return isOne;
    }

    /** One that can't be unpacked is kept as it is, and then doesn't build. */
    private int keepArchive(Path archive, int depth) throws IOException {
        Path contents;
        try {
            contents = unpacker.apply(archive);
        } catch (RefusedException e) {
            return keep(archive, depth);
        }
        List<Path> inside = List.of(contents);
        while (inside.size() == 1 && Files.isDirectory(inside.get(0))) {
            contents = inside.get(0);
            inside = entries(contents).stream()
                    .filter(entry -> !SolutionFiles.isHidden(entry))
                    .toList();
        }
        return isPackage(contents) ? visit(contents, depth) : keep(archive, depth, contents);
    }

    /** The other programs of a problem package are validators and generators. */
    private static boolean isPackage(Path folder) throws IOException {
        Path submissions = folder.resolve("submissions");
        return Files.isDirectory(submissions)
                && (Files.exists(folder.resolve(ProblemPackage.PROBLEM))
                        || entries(submissions).stream().anyMatch(Expectation::isKnownFolder));
    }

    private int keep(Path solution, int depth) throws IOException {
        return keep(solution, depth, absolute(solution));
    }

    private int keep(Path solution, int depth, Path contents) throws IOException {
        Path path = absolute(solution);
        found.putIfAbsent(path, new Found(path, hasExpectation(path) ? 2 : depth, contents));
        return 1;
    }

    private int skip(Path path, String why) {
        skipped.add(path + ": " + why);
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
