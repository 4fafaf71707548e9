package bitwalk.job.stress;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import bitwalk.judge.Checker;
import bitwalk.judge.ValidatorFlags;
import bitwalk.judge.path.MoveReader;
import bitwalk.judge.solution.Expectation;
import bitwalk.judge.solution.Judging;
import bitwalk.process.Environment;
import bitwalk.process.IoFiles;
import bitwalk.process.Limits;
import bitwalk.process.Runner;
import bitwalk.run.summary.Words;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the programs of a stress test are run and judged. What the user has not set is null, and is then the package's to say.
 *
 * @param timeLimitMs on wall time
 * @param files null for the standard streams
 * @param moves null unless the programs print moves
 * @param ignoredRules those of a package that we can't honour, and the user does without
 */
public record Rules(
        @Nullable Long timeLimitMs,
        @Nullable Long cpuLimitMs,
        @Nullable Long memoryLimitMb,
        @Nullable IoFiles files,
        @Nullable MoveReader moves,
        boolean ignoreCase,
        @Nullable ValidatorFlags flags,
        List<String> ignoredRules,
        Environment environment,
        Sandboxing sandbox,
        Judging judging)
        implements Serializable {
    public static final int DEFAULT_SECONDS = 2;

    /** The value of {@code --sandbox}. */
    public enum Sandboxing {
        AUTO,
        REQUIRED,
        OFF;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Rules within(Judging other) {
        return new Rules(
                timeLimitMs,
                cpuLimitMs,
                memoryLimitMb,
                files,
                moves,
                ignoreCase,
                flags,
                ignoredRules,
                environment,
                sandbox,
                other);
    }

    /** The package's margins, unless the user has set a limit. */
    Judging.@Nullable Timing timing() {
        return setsTime() ? null : judging.timing();
    }

    /** With no limit on wall time, one on processor time holds. The clock then only has to end a program that sleeps or hangs. */
    Limits limits(Expectation expected) {
        Long bytes = megabytes() == null ? null : megabytes() << 20;
        if (timeLimitMs != null) {
            Duration cpu = cpuLimitMs == null ? null : Duration.ofMillis(cpuLimitMs);
            return new Limits(Duration.ofMillis(timeLimitMs), false, cpu, bytes);
        }
        Duration cpu = Duration.ofMillis(requireNonNullElse(
                cpuLimitMs != null ? cpuLimitMs : packageLimitMs(expected), 1000L * DEFAULT_SECONDS));
        return new Limits(cpu.multipliedBy(3).plusSeconds(1), true, cpu, bytes);
    }

    long mostOutputBytes() {
        return judging.outputLimitMb() == null ? Runner.OUTPUT_LIMIT : judging.outputLimitMb() << 20;
    }

    /** {@code path} is that of the test's input file. */
    Checker checker(String path) {
        ValidatorFlags chosen = requireNonNullElseGet(flags, () -> judging.flagsFor(path));
        return new Checker(ignoreCase ? chosen.ignoringCase() : chosen, moves);
    }

    /** How long a program that keeps a core busy may run. */
    Duration shortestLimit() {
        Limits limits = limits(Expectation.NONE);
        return Collections.min(List.of(limits.wall(), requireNonNullElse(limits.cpu(), limits.wall())));
    }

    /** For the manifest. */
    Map<String, @Nullable Object> settings() {
        Limits limits = limits(Expectation.NONE);
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        settings.put("time_limit_ms", limits.wall().toMillis());
        settings.put("cpu_limit_ms", limits.cpu() == null ? null : limits.cpu().toMillis());
        settings.put("memory_limit_mb", megabytes());
        settings.put("files", files == null ? List.of() : List.of(files.in(), files.out()));
        settings.put("check_path", moves != null);
        settings.put("ignore_case", checker("").flags().ignoreCase());
        settings.put("ignored_rules", ignoredRules);
        settings.put("env", environment.names());
        settings.put("sandbox", sandbox.toString());
        return settings;
    }

    /** The options that add what the package adds, for one solution on one test. */
    List<String> optionsOfPackage(Expectation expected, String path) {
        List<String> words = new ArrayList<>();
        Long millis = packageLimitMs(expected);
        if (millis != null) {
            words.addAll(List.of("--cpu-limit", Words.seconds(millis)));
        }
        if (memoryLimitMb == null && judging.memoryLimitMb() != null) {
            words.addAll(List.of("--memory-limit", judging.memoryLimitMb().toString()));
        }
        if (flags == null && !judging.equals(Judging.OPEN)) {
            words.addAll(List.of("--validator-flags", judging.flagsFor(path).text()));
        }
        return words;
    }

    private boolean setsTime() {
        return timeLimitMs != null || cpuLimitMs != null;
    }

    private @Nullable Long megabytes() {
        return memoryLimitMb != null ? memoryLimitMb : judging.memoryLimitMb();
    }

    /** A solution that is meant to be slow must pass it by the package's margin. */
    private @Nullable Long packageLimitMs(Expectation expected) {
        Judging.Timing timing = judging.timing();
        return setsTime() || judging.cpuLimitMs() == null
                ? null
                : (long) Math.ceil(
                        judging.cpuLimitMs() * (timing != null && expected.callsSlow(false) ? timing.slow() : 1));
    }
}
