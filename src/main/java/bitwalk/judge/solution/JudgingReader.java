package bitwalk.judge.solution;

import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.ValidatorFlags;
import bitwalk.storage.RefusedException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a package's {@link Judging} from {@code problem.yaml} and the settings of its test data. */
record JudgingReader(ProblemPackage source, Path root, JsonNode problem) {
    private static final int MOST_SECONDS = 86_400;
    private static final int MOST_MEGABYTES = 999_999_999;

    Judging read() throws IOException {
        Path file = root.resolve(ProblemPackage.PROBLEM);
        for (String type : List.of("interactive", "multi-pass", "submit-answer")) {
            source.refuseIf((problem.path("type").toString() + problem.path("validation")).contains(type), type, file);
        }
        source.refuseIf(
                problem.path("validation").asText().startsWith("custom")
                        || Files.isDirectory(root.resolve("output_validator")),
                "output_validator",
                root);
        // The legacy format has no time limit, and its tools keep one in a file of its own.
        JsonNode limits = problem.path("limits");
        Path own = root.resolve(".timelimit");
        Double seconds = limits.has("time_limit")
                ? limit(limits, "time_limit", MOST_SECONDS)
                : number(source.read(own), MOST_SECONDS, own + ": the limit");
        Judging.Timing timing = timing(limits);
        return new Judging(
                roundedUp(seconds, 1000),
                roundedUp(limit(limits, "memory", MOST_MEGABYTES), 1),
                roundedUp(limit(limits, "output", MOST_MEGABYTES), 1),
                flags(),
                seconds == null || timing.stated() ? timing : null);
    }

    private Judging.Timing timing(JsonNode limits) throws RefusedException {
        boolean legacy = source.isLegacy() && !limits.has("time_multipliers");
        JsonNode margins = legacy ? limits : limits.path("time_multipliers");
        Double right = limit(margins, legacy ? "time_multiplier" : "ac_to_time_limit", MOST_SECONDS);
        Double slow = limit(margins, legacy ? "time_safety_margin" : "time_limit_to_tle", MOST_SECONDS);
        return new Judging.Timing(
                requireNonNullElse(right, legacy ? 5.0 : 2.0),
                requireNonNullElse(slow, legacy ? 2.0 : 1.5),
                requireNonNullElse(roundedUp(limit(limits, "time_resolution", MOST_SECONDS), 1000), 1000L),
                legacy,
                right != null || slow != null);
    }

    private Map<String, ValidatorFlags> flags() throws IOException {
        String common = problem.path("validator_flags").asText();
        Path data = root.resolve("data");
        Map<String, ValidatorFlags> flags =
                new HashMap<>(Map.of("", parse(common, root.resolve(ProblemPackage.PROBLEM))));
        for (Path file : Files.isDirectory(data) ? SolutionFiles.filesIn(data) : List.<Path>of()) {
            String path = data.relativize(file).toString();
            JsonNode settings = path.matches("(?s)((sample|secret)/.*|[^/]*)\\.yaml")
                    ? source.read(file)
                    : MissingNode.getInstance();
            source.refuseIf(!settings.path("args").isEmpty(), "args", file);
            JsonNode own = settings.has("output_validator_args")
                    ? settings.path("output_validator_args")
                    : settings.path("output_validator_flags");
            if (!own.isMissingNode()) {
                String words =
                        (own.has("flags") ? own.path("flags") : own).toString().replaceAll("[\\[\\]\",]", " ");
                flags.put(
                        path.replaceFirst("((^|/)test(_group|data))?\\.yaml$", ""),
                        parse(common + " " + (own.isNull() ? "" : words), file));
            }
        }
        return flags;
    }

    private ValidatorFlags parse(String words, Path file) throws IOException {
        return ValidatorFlags.parse(words, flag -> source.refuseIf(true, flag, file));
    }

    private @Nullable Double limit(JsonNode limits, String key, int most) throws RefusedException {
        return number(limits.path(key), most, root.resolve(ProblemPackage.PROBLEM) + ": " + key);
    }

    private static @Nullable Long roundedUp(@Nullable Double value, int factor) {
        return value == null ? null : (long) Math.ceil(factor * value);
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
}
