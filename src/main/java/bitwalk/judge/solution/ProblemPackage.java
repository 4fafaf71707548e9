package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.process.ShellWords;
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
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A folder in the Kattis problem package format, legacy or 2025-09, as far as it says how solutions are judged. */
public final class ProblemPackage {
    public static final String PROBLEM = "problem.yaml";

    /** The files and folders that may hold rules, besides {@code submissions/}. */
    public static final Pattern RULE_FILES =
            Pattern.compile("problem\\.yaml|\\.timelimit|output_validator|(include|data)(/.*)?");

    static final String SUBMISSIONS = "submissions";

    private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)(?:\\.(\\w+))?}}");
    private static final Pattern EXPECTED_RESULTS = Pattern.compile("(?i)@EXPECTED_RESULTS@:[ \\t]*([\\w, \\t-]*\\w)");

    private static final Map<String, Verdict> VERDICTS =
            Map.of("AC", Verdict.AC, "WA", Verdict.WA, "TLE", Verdict.TLE, "RTE", Verdict.RE);

    // The keys of submissions.yaml that name no tests: those that we can't honour, and the others.
    private static final List<String> REFUSED_KEYS =
            List.of("score", "message", "language", "entrypoint", "use_for_time_limit");
    private static final List<String> KEYS = List.of("permitted", "required", "authors", "model_solution");

    private final Path root;
    private final Path expectationsFile;
    private final JsonNode problem;
    private final JsonNode expectations;

    private final List<String> ignoredRules;

    /** {@code ignoredRules} are the names of those that we can't honour, and the user does without. */
    public ProblemPackage(Path root, List<String> ignoredRules) throws IOException {
        this.root = root;
        this.ignoredRules = ignoredRules;
        this.expectationsFile = root.resolve(SUBMISSIONS).resolve("submissions.yaml");
        this.problem = read(root.resolve(PROBLEM), bytes -> bytes);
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
        for (String key : REFUSED_KEYS) {
            refuseIf(expectations.findValue(key) != null, key, expectationsFile);
        }
        return Files.exists(root.resolve(PROBLEM)) ? new JudgingReader(this, root, problem).read() : Judging.OPEN;
    }

    void refuseIf(boolean asked, String rule, Path where) throws RefusedException {
        if (asked && !ignoredRules.contains(rule)) {
            throw new RefusedException(where + ": bitwalk can't honour '" + rule
                    + "'; to judge without it, give --ignore-rule " + ShellWords.quoted(rule));
        }
    }

    boolean isLegacy() {
        return problem.path("problem_format_version").asText("legacy").startsWith("legacy");
    }

    long mostCodeBytes() {
        return problem.at("/limits/code").asLong(Integer.MAX_VALUE) << 10;
    }

    /** A file's bytes with the package's constants filled in. */
    byte[] filled(byte[] bytes) {
        return CONSTANT.matcher(new String(bytes, ISO_8859_1))
                .replaceAll(found -> {
                    JsonNode constant = problem.path("constants").path(found.group(1));
                    String variant = requireNonNullElse(found.group(2), "value");
                    JsonNode value =
                            constant.isObject() || !variant.equals("value") ? constant.path(variant) : constant;
                    return Matcher.quoteReplacement(
                            value.isMissingNode()
                                    ? found.group()
                                    : new String(value.asText().getBytes(UTF_8), ISO_8859_1));
                })
                .getBytes(ISO_8859_1);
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

    /** A key that is just the folder's name changes that folder's rule, and so does a note in the source. Any other key that matches adds rules. */
    Expectation expectationOf(Path solution) throws IOException {
        String folder = String.valueOf(requireNonNull(solution.getParent()).getFileName());
        String path = root.resolve(SUBMISSIONS).relativize(solution).toString();
        Expectation.Rule noted = notedIn(solution);
        Expectation.Rule usual = noted != null ? noted : Expectation.ruleOf(folder, isLegacy());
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
                    if (!KEYS.contains(group.getKey()) && !REFUSED_KEYS.contains(group.getKey())) {
                        addRule(glob(group.getKey()), requireMap(group), rules);
                    }
                }
            }
        }
        return Expectation.of(folder, rules);
    }

    /** What DOMjudge's {@code @EXPECTED_RESULTS@} asks, if one of the solution's files has it. */
    private Expectation.@Nullable Rule notedIn(Path solution) throws IOException {
        for (Path file : SolutionFiles.filesIn(solution)) {
            Matcher note = EXPECTED_RESULTS.matcher(Files.readString(file, ISO_8859_1));
            if (note.find()) {
                Set<Verdict> required = EnumSet.noneOf(Verdict.class);
                for (String name :
                        StringUtils.split(note.group(1).toUpperCase(Locale.ROOT).replace('_', '-'), ", \t")) {
                    switch (name) {
                        case "CORRECT", "ACCEPTED" -> required.add(Verdict.AC);
                        case "WRONG-ANSWER", "NO-OUTPUT", "OUTPUT-LIMIT" -> required.add(Verdict.WA);
                        case "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> required.add(Verdict.TLE);
                        case "RUN-ERROR", "RUN-TIME-ERROR", "MEMORY-LIMIT" -> required.add(Verdict.RE);
                        default -> {
                            refuseIf(true, name, file);
                            required.addAll(Expectation.ANY);
                        }
                    }
                }
                Set<Verdict> permitted = EnumSet.of(Verdict.AC);
                permitted.addAll(required);
                return new Expectation.Rule(null, permitted, required);
            }
        }
        return null;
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

    JsonNode read(Path file) throws IOException {
        return read(file, this::filled);
    }

    private static JsonNode read(Path file, UnaryOperator<byte[]> filling) throws IOException {
        try {
            return Files.isRegularFile(file)
                    ? new YAMLMapper().readTree(filling.apply(Files.readAllBytes(file)))
                    : MissingNode.getInstance();
        } catch (JacksonException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new RefusedException(
                    file + line + ": this is no valid YAML",
                    e.getOriginalMessage()
                            .lines()
                            .filter(StringUtils::isNotBlank)
                            .toList());
        }
    }
}
