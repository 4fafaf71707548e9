package bitwalk.job.stress;

import static java.util.Objects.requireNonNullElse;

import bitwalk.judge.Checker;
import bitwalk.judge.solution.ProblemPackage;
import bitwalk.process.Environment;
import bitwalk.process.IoFiles;
import bitwalk.process.Limits;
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
 * How the programs of a stress test are run and judged. A limit that nobody has set is null.
 *
 * @param timeLimitMs on wall time
 * @param files null for the standard streams
 */
public record Rules(
        @Nullable Long timeLimitMs,
        @Nullable Long cpuLimitMs,
        @Nullable Long memoryLimitMb,
        @Nullable IoFiles files,
        boolean checkPath,
        boolean ignoreCase,
        Environment environment,
        Sandboxing sandbox)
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

    /** With the package's rules where the user has set none. */
    Rules within(ProblemPackage.Judging judging) {
        return new Rules(
                timeLimitMs,
                timeLimitMs == null && cpuLimitMs == null ? judging.cpuLimitMs() : cpuLimitMs,
                memoryLimitMb == null ? judging.memoryLimitMb() : memoryLimitMb,
                files,
                checkPath,
                ignoreCase || judging.ignoreCase(),
                environment,
                sandbox);
    }

    /** With no limit on wall time, one on processor time holds. The clock then only has to end a program that sleeps or hangs. */
    Limits limits() {
        Long bytes = memoryLimitMb == null ? null : memoryLimitMb << 20;
        if (timeLimitMs != null) {
            return new Limits(
                    Duration.ofMillis(timeLimitMs),
                    false,
                    cpuLimitMs == null ? null : Duration.ofMillis(cpuLimitMs),
                    bytes);
        }
        Duration cpu = Duration.ofMillis(requireNonNullElse(cpuLimitMs, 1000L * DEFAULT_SECONDS));
        return new Limits(cpu.multipliedBy(3).plusSeconds(1), true, cpu, bytes);
    }

    Checker checker() {
        return new Checker(ignoreCase, checkPath);
    }

    /** How long a program that keeps a core busy may run. */
    Duration shortestLimit() {
        Limits limits = limits();
        return Collections.min(List.of(limits.wall(), requireNonNullElse(limits.cpu(), limits.wall())));
    }

    /** For the manifest. */
    Map<String, @Nullable Object> settings() {
        Limits limits = limits();
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        settings.put("time_limit_ms", limits.wall().toMillis());
        settings.put("cpu_limit_ms", limits.cpu() == null ? null : limits.cpu().toMillis());
        settings.put("memory_limit_mb", memoryLimitMb);
        settings.put("files", files == null ? List.of() : List.of(files.in(), files.out()));
        settings.put("check_path", checkPath);
        settings.put("ignore_case", ignoreCase);
        settings.put("env", environment.names());
        settings.put("sandbox", sandbox.toString());
        return settings;
    }

    /** The options that add what a package has added to the {@code given} rules. */
    List<String> optionsBeyond(Rules given) {
        List<String> words = new ArrayList<>();
        if (cpuLimitMs != null && given.cpuLimitMs == null) {
            words.addAll(List.of("--cpu-limit", Words.seconds(cpuLimitMs)));
        }
        if (memoryLimitMb != null && given.memoryLimitMb == null) {
            words.addAll(List.of("--memory-limit", memoryLimitMb.toString()));
        }
        if (ignoreCase && !given.ignoreCase) {
            words.add("--ignore-case");
        }
        return words;
    }
}
