package bitwalk.judge.solution;

import static java.util.Objects.requireNonNull;

import bitwalk.solve.Verdict;
import bitwalk.source.find.names.Glob;
import bitwalk.storage.RefusedException;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder in the Kattis problem package format, legacy or 2025-09, as far as it says how solutions are judged. */
public final class ProblemPackage {
    public static final String PROBLEM = "problem.yaml";

    /** The files, with their folders, that are read here besides {@code submissions/}. */
    public static final Pattern RULE_FILES =
            Pattern.compile("problem\\.yaml|\\.timelimit|include(/.*)?|data(/secret)?(/test\\w+\\.yaml)?");

    static final String SUBMISSIONS = "submissions";

    private static final int MOST_SECONDS = 86_400;
    private static final int MOST_MEGABYTES = 999_999_999;
    private static final Map<String, Verdict> VERDICTS =
            Map.of("AC", Verdict.AC, "WA", Verdict.WA, "TLE", Verdict.TLE, "RTE", Verdict.RE);

    /** The keys of {@code submissions.yaml} that name no tests. */
    private static final Set<String> KEYS = Set.of(
            "permitted",
            "required",
            "language",
            "entrypoint",
            "authors",
            "model_solution",
            "score",
            "message",
            "use_for_time_limit");

    private final Path root;
    private final Path expectationsFile;
    private final JsonNode problem;
    private final JsonNode expectations;

    /** A limit is null where the package leaves it to the judge. */
    public record Judging(
            @Nullable Long cpuLimitMs, @Nullable Long memoryLimitMb, boolean ignoreCase) {
        static final Judging OPEN = new Judging(null, null, false);
    }

    public ProblemPackage(Path root) throws IOException {
        this.root = root;
        this.expectationsFile = root.resolve(SUBMISSIONS).resolve("submissions.yaml");
        this.problem = read(root.resolve(PROBLEM));
        this.expectations = read(expectationsFile);
    }

    /** The folder whose {@code submissions/} holds this absolute path, if any. */
    static @Nullable Path rootAround(Path path) {
        for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
            if (folder.endsWith(SUBMISSIONS)) {
                return folder.getParent();
            }
        }
        return null;
    }

    Judging judging() throws IOException {
        Path file = root.resolve(PROBLEM);
        if (!Files.exists(file)) {
            return Judging.OPEN;
        }
        // The legacy format has no time limit, and its tools keep one in a file of its own.
        JsonNode limits = problem.path("limits");
        Double seconds = limits.has("time_limit")
                ? number(limits.path("time_limit"), MOST_SECONDS, file + ": time_limit")
                : number(read(root.resolve(".timelimit")), MOST_SECONDS, root.resolve(".timelimit") + ": the limit");
        Double megabytes = number(limits.path("memory"), MOST_MEGABYTES, file + ": memory");
        String flags = problem.path("validator_flags").toString();
        for (String name :
                List.of("test_group.yaml", "testdata.yaml", "secret/test_group.yaml", "secret/testdata.yaml")) {
            flags += read(root.resolve("data").resolve(name)).toString();
        }
        return new Judging(
                seconds == null ? null : (long) Math.ceil(1000 * seconds),
                megabytes == null ? null : (long) Math.ceil(megabytes),
                !flags.contains("case_sensitive"));
    }

    /** The folder of files that are added to each solution in this language, if there is one. */
    @Nullable
    Path included(Language language) {
        String code = switch (language.name()) {
            case "C++" -> "cpp";
            case "Python" -> "python3";
            default -> language.name().toLowerCase(Locale.ROOT);
        };
        return Stream.of(code, "default")
                .map(root.resolve("include")::resolve)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(null);
    }

    /** Whether {@code submissions.yaml} gives this folder rules, so that each entry in it is one solution. */
    boolean defines(Path folder) {
        return root.resolve(SUBMISSIONS).equals(folder.getParent())
                && expectations.has(String.valueOf(folder.getFileName()));
    }

    /** A key that is just the folder's name changes that folder's rule. Any other that matches adds rules. */
    Expectation expectationOf(Path solution) throws RefusedException {
        String folder = String.valueOf(requireNonNull(solution.getParent()).getFileName());
        String path = root.resolve(SUBMISSIONS).relativize(solution).toString();
        Expectation.Rule usual = Expectation.ruleOf(
                folder, problem.path("problem_format_version").asText("legacy").startsWith("legacy"));
        List<Expectation.Rule> rules = new ArrayList<>();
        if (usual != null) {
            rules.add(rule(null, expectations.path(folder), usual));
        }
        for (Map.Entry<String, JsonNode> entry : expectations.properties()) {
            if (glob(entry.getKey()).matcher(path).matches()) {
                if (usual == null || !entry.getKey().equals(folder)) {
                    addRule(null, entry.getValue(), rules);
                }
                for (Map.Entry<String, JsonNode> group : entry.getValue().properties()) {
                    if (!KEYS.contains(group.getKey())) {
                        addRule(glob(group.getKey()), requireMap(group), rules);
                    }
                }
            }
        }
        return Expectation.of(folder, rules);
    }

    /** A warning if {@code submissions.yaml} asks what only a package's own validator could tell. */
    Optional<String> unchecked() {
        return expectations.findValue("score") == null && expectations.findValue("message") == null
                ? Optional.empty()
                : Optional.of(expectationsFile
                        + ": 'score' and 'message' are not checked, since bitwalk runs no output validator");
    }

    private JsonNode requireMap(Map.Entry<String, JsonNode> group) throws RefusedException {
        if (!group.getValue().isObject()) {
            throw new RefusedException(expectationsFile + ": '" + group.getKey()
                    + "' is no key of the format, nor a group of tests with keys of its own");
        }
        return group.getValue();
    }

    private void addRule(@Nullable Pattern tests, JsonNode keys, List<Expectation.Rule> rules) throws RefusedException {
        if (keys.has("permitted") || keys.has("required")) {
            rules.add(rule(tests, keys, new Expectation.Rule(null, Expectation.ANY, Expectation.ANY)));
        }
    }

    private Expectation.Rule rule(@Nullable Pattern tests, JsonNode keys, Expectation.Rule otherwise)
            throws RefusedException {
        return new Expectation.Rule(
                tests,
                verdicts(keys.path("permitted"), otherwise.permitted()),
                verdicts(keys.path("required"), otherwise.required()));
    }

    private Set<Verdict> verdicts(JsonNode list, Set<Verdict> otherwise) throws RefusedException {
        if (list.isMissingNode()) {
            return otherwise;
        }
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        for (JsonNode name : list.isArray() ? list : List.of(list)) {
            Verdict verdict = VERDICTS.get(name.asText());
            if (verdict == null) {
                throw new RefusedException(
                        expectationsFile + ": " + name + " is no verdict; there are AC, WA, TLE and RTE");
            }
            verdicts.add(verdict);
        }
        return verdicts;
    }

    /** The format's globs have {@code *} and braces, and match what lies in a folder that they match. */
    private Pattern glob(String glob) throws RefusedException {
        try {
            return Glob.compileWithContents(glob.replaceAll("[\\\\?\\[]", "\\\\$0"));
        } catch (IllegalArgumentException e) {
            throw new RefusedException(expectationsFile + ": the braces in '" + glob + "' don't match");
        }
    }

    private static @Nullable Double number(JsonNode value, int most, String what) throws RefusedException {
        if (value.isMissingNode() || value.isNull()) {
            return null;
        }
        if (value.asDouble() > 0 && value.asDouble() <= most) {
            return value.asDouble();
        }
        throw new RefusedException(what + " must be a number above 0 and up to " + most + ", not " + value);
    }

    private static JsonNode read(Path file) throws IOException {
        try {
            return Files.isRegularFile(file) ? new YAMLMapper().readTree(file.toFile()) : MissingNode.getInstance();
        } catch (JacksonException e) {
            throw new RefusedException(
                    file + (e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr())
                            + ": this is no valid YAML",
                    e.getOriginalMessage()
                            .lines()
                            .filter(line -> !line.isBlank())
                            .toList());
        }
    }
}
