package bitwalk.cli.options;

import bitwalk.job.stress.Rules;
import bitwalk.judge.ValidatorFlags;
import bitwalk.judge.path.MoveReader;
import bitwalk.judge.solution.Judging;
import bitwalk.process.Environment;
import bitwalk.process.IoFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which programs a stress test tests, and how they are run and judged. */
public final class ProgramOptions {
    /** The options that mean nothing without a program. */
    public static final List<String> NEEDING_ONE = List.of(
            "--time-limit",
            "--cpu-limit",
            "--memory-limit",
            "--files",
            "--check-path",
            "--ignore-case",
            "--validator-flags",
            "--ignore-rule",
            "--sandbox");

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description =
                    "A source file in C, C++, Java, Python or Rust, an executable, or a folder or archive of them. May be repeated. Default: test bitwalk's tuned solver against its reference.")
    public List<String> solutions = new ArrayList<>();

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "A shell command that reads a contest file on standard input. May be repeated.")
    public List<String> commands = new ArrayList<>();

    @Option(
            names = "--languages",
            paramLabel = "FILE",
            description = "The commands that build and run solutions. Default: conf/languages.conf.")
    public @Nullable String languages;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description =
                    "Wall time for each process. Default: it may wait for three times the processor time and a second more.")
    private @Nullable Double timeLimit;

    @Option(
            names = "--cpu-limit",
            paramLabel = "SECONDS",
            description = "Processor time for each process, with its children. Default: a Kattis package's, or "
                    + Rules.DEFAULT_SECONDS + "; none with --time-limit.")
    private @Nullable Double cpuLimit;

    @Option(
            names = "--memory-limit",
            paramLabel = "MB",
            converter = AtLeastOne.class,
            description = "Resident memory for each process, with its children.")
    private @Nullable Integer memoryLimit;

    @Option(
            names = "--files",
            paramLabel = "IN,OUT",
            description =
                    "The program reads and writes these files in a folder of its own, and not the standard streams.")
    private @Nullable String files;

    @Option(names = "--check-path", description = "Each answer is a line of moves. Replay them.")
    private boolean checkPath;

    @Option(names = "--ignore-case", description = "Compare answers in any letter case, as Kattis does.")
    private boolean ignoreCase;

    @Option(
            names = "--validator-flags",
            paramLabel = "FLAGS",
            description = "Compare as Kattis's default validator does with these flags. Default: a package's.")
    private @Nullable String flags;

    @Option(
            names = "--ignore-rule",
            paramLabel = "NAME",
            description = "Judge without a rule of the package that bitwalk can't honour. May be repeated.")
    private List<String> ignoredRules = new ArrayList<>();

    @Option(
            names = "--sandbox",
            paramLabel = "WHEN",
            description =
                    "Build and run each --solution under bubblewrap: auto (where it works; the default), required or off.")
    private Rules.Sandboxing sandbox = Rules.Sandboxing.AUTO;

    public boolean isEmpty() {
        return solutions.isEmpty() && commands.isEmpty();
    }

    public Rules rules(Environment environment, boolean tileLetters) throws IOException {
        List<String> names = files == null ? List.of() : List.of(files.split(",", -1));
        if (files != null && names.size() != 2) {
            throw new UsageException("--files takes two names, as in hike.in,hike.out");
        }
        if (languages != null && solutions.isEmpty()) {
            throw new UsageException("--languages needs --solution");
        }
        if (sandbox == Rules.Sandboxing.REQUIRED && !commands.isEmpty()) {
            throw new UsageException(
                    "--sandbox required doesn't go with --command, which runs with your rights; give the program as a --solution");
        }
        IoFiles io;
        try {
            io = names.isEmpty() ? null : new IoFiles(names.get(0), names.get(1));
        } catch (IllegalArgumentException e) {
            throw new UsageException("--files: " + e.getMessage());
        }
        return new Rules(
                Seconds.millis("--time-limit", timeLimit),
                Seconds.millis("--cpu-limit", cpuLimit),
                memoryLimit == null ? null : Long.valueOf(memoryLimit),
                io,
                checkPath ? new MoveReader(false, tileLetters, null) : null,
                ignoreCase,
                flags == null
                        ? null
                        : ValidatorFlags.parse(flags, flag -> {
                            throw new UsageException("--validator-flags: '" + flag
                                    + "' is no flag of the default validator, or lacks its number");
                        }),
                ignoredRules,
                environment,
                sandbox,
                Judging.OPEN);
    }
}
