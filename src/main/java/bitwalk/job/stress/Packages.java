package bitwalk.job.stress;

import static java.util.Objects.requireNonNull;

import bitwalk.judge.solution.ProblemPackage;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.LocalCopy;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Brings to the driver's disk what is needed of archives of solutions, and of the package that the tests lie in. */
final class Packages implements Closeable {
    private static final Pattern TEST = Pattern.compile("(?s)(.*)/data/(sample|secret)/.*");
    private static final Pattern TEST_DATA =
            Pattern.compile("(?s)(.*/)?data/(invalid_\\w+|valid_output|.*\\.(in|ans|out|gz|png|jpe?g|svg))");

    private final Path folder = Files.createTempDirectory("bitwalk-packages-").toRealPath();
    private final Storage storage;
    private final List<String> solutions;
    private final Inputs tests;

    /** Each archive as it was given, by the folder that it is unpacked to. */
    private final Map<String, String> archives = new HashMap<>();

    Packages(Storage storage, List<String> solutions, Inputs tests) throws IOException {
        this.storage = storage;
        this.solutions = solutions;
        this.tests = tests;
    }

    /** The values of {@code --solution}, with a folder in the place of each archive. */
    List<String> solutionPaths() throws IOException {
        List<String> paths = new ArrayList<>();
        for (String given : solutions) {
            paths.add(
                    LocalCopy.isArchive(given) && Files.isRegularFile(Path.of(given))
                            ? unpacked(Path.of(given)).toString()
                            : given);
        }
        return paths;
    }

    Path unpacked(Path archive) throws IOException {
        Stat file = requireNonNull(storage.stat(Location.local(archive)));
        Path unpacked = Files.createTempDirectory(folder, "").resolve(file.name());
        new LocalCopy(storage, file, file.location())
                .write(unpacked, TEST_DATA.asMatchPredicate().negate());
        archives.put(unpacked.toString(), shown(archive.toString()));
        return unpacked;
    }

    /** Null unless the tests are those of a package. */
    @Nullable
    ProblemPackage ofTests(List<String> ignoredRules) throws IOException {
        for (InputFile file : tests.files()) {
            Location place = tests.extent().roots().get(0).child(file.name());
            Matcher test = TEST.matcher(place.path());
            if (test.matches()) {
                Location top = new Location(place.root(), test.group(1));
                Path copy = folder.resolve("tests").resolve(top.name());
                Predicate<String> isRule = ProblemPackage.RULE_FILES.asMatchPredicate();
                new LocalCopy(storage, file.blob().file(), top)
                        .write(copy, isRule.and(TEST_DATA.asMatchPredicate().negate()));
                archives.put(copy.toString(), top.shown());
                return Files.exists(copy.resolve(ProblemPackage.PROBLEM))
                        ? new ProblemPackage(copy, ignoredRules)
                        : null;
            }
        }
        return null;
    }

    /** What to give {@code --solution} to have this one again. */
    String argumentFor(String path) {
        return archives.entrySet().stream()
                .filter(archive -> Path.of(path).startsWith(archive.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(path);
    }

    /** With the archives' names in the place of their folders'. */
    String shown(String message) {
        return StringUtils.replaceEach(
                message,
                archives.keySet().toArray(String[]::new),
                archives.values().toArray(String[]::new));
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
