package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;

import bitwalk.cli.host.Relaunch;
import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.UsageException;
import bitwalk.job.engine.ExitStatus;
import bitwalk.job.engine.Version;
import bitwalk.manifest.RunFiles;
import bitwalk.problem.Recipe;
import bitwalk.source.table.lake.LakeConnectors;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.text.Printable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The top command, which lists the others and turns failures into one line and an exit status. */
@Command(
        name = "bitwalk",
        description =
                "Solves Hike on a Graph (hike), 8 Puzzle on Graph (puzzle) and sliding boards such as the 15-puzzle (board) in bulk, with bitset BFS on Apache Spark.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Exit status: 0 all is well, 1 the run found something, 2 it could not start,",
            "3 the job failed.",
            "",
            "Try: bitwalk solve sample-data",
            "     bitwalk COMMAND --help"
        })
final class Commands {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            order = 1000,
            description = "Show this help.")
    private boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    private boolean version;

    @Option(
            names = "--verbose",
            scope = CommandLine.ScopeType.INHERIT,
            order = 999,
            description = "Show Spark's log, and stack traces.")
    boolean verbose;

    final Streams streams;

    /** As in "bitwalk solve". */
    String name = "bitwalk";

    private Commands(Streams streams) {
        this.streams = streams;
    }

    static int execute(List<String> args, Streams streams) {
        Commands top = new Commands(streams);
        CommandLine commandLine = new CommandLine(top);
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        commands.put("solve", SolveCommand.class);
        commands.put("answer", AnswerCommand.class);
        commands.put("check", CheckCommand.class);
        commands.put("regenerate", RegenerateCommand.class);
        commands.put("generate", GenerateCommand.class);
        commands.put("stress", StressCommand.class);
        commands.put("depths", DepthsCommand.class);
        commands.put("report", ReportCommand.class);
        commands.put("diff", DiffCommand.class);
        commands.put("completion", CompletionCommand.class);
        // Reading a command's annotations takes time, so only the one that is called is set up.
        String called = args.isEmpty() || args.get(0).equals("completion") ? "" : args.get(0);
        commands.forEach((name, command) -> {
            if (name.equals(called) || !commands.containsKey(called)) {
                commandLine.addSubcommand(name, command);
            }
        });
        commandLine
                .getCommandSpec()
                .version("bitwalk " + Version.number() + " (run format " + RunFiles.FORMAT_VERSION + ", generator "
                        + Recipe.GENERATOR_VERSION + ")");
        for (CommandLine command : commandLine.getSubcommands().values()) {
            command.getCommandSpec()
                    .usageMessage()
                    .sortOptions(false)
                    .abbreviateSynopsis(true)
                    .longOptionsMaxWidth(24);
            if (command.getCommand() instanceof StressCommand) {
                command.getHelpSectionMap().put(SECTION_KEY_OPTION_LIST, StressCommand::describeOptions);
            }
            if (command.getCommandSpec().findOption("--profile") != null) {
                command.getCommandSpec().usageMessage().footer(GenerationOptions.describeProfiles());
            }
        }
        return commandLine
                .setOut(new PrintWriter(new OutputStreamWriter(streams.out(), UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(streams.err(), UTF_8), true))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpAutoWidth(false)
                .setParameterExceptionHandler((e, unused) -> top.onUsageError(e))
                .setExecutionExceptionHandler((e, command, parsed) -> top.onFailure(e, command, args))
                .setExecutionStrategy(top::run)
                .execute(args.toArray(String[]::new));
    }

    private int run(CommandLine.ParseResult parsed) {
        name = parsed.hasSubcommand() ? parsed.subcommand().commandSpec().qualifiedName() : name;
        if (!parsed.hasSubcommand() && !help && !version) {
            parsed.commandSpec().commandLine().usage(streams.err());
            return ExitStatus.CANNOT_START;
        }
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (NoClassDefFoundError e) {
            streams.complain("this command needs Spark (" + e.getMessage()
                    + " is missing); run it with the bitwalk launcher or spark-submit");
            return ExitStatus.CANNOT_START;
        } catch (OutOfMemoryError e) {
            streams.complain(Reason.OUT_OF_MEMORY);
            return ExitStatus.FAILED;
        }
    }

    private int onUsageError(ParameterException error) {
        streams.complain(String.valueOf(error.getMessage())
                .replaceFirst(" is not a (long|int)$", " is not a whole number in digits")
                .replaceFirst(" is not a double$", " is not a plain number, such as 1.5"));
        CommandLine.UnmatchedArgumentException.printSuggestions(error, streams.err());
        streams.err().println("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.CANNOT_START;
    }

    private int onFailure(Exception failure, CommandLine command, List<String> args) throws IOException {
        if (failure instanceof UsageException) {
            return onUsageError(new ParameterException(command, failure.getMessage()));
        }
        OptionalInt relaunched = failure instanceof LakeConnectors.MissingException missing
                ? Relaunch.with(missing.connector(), args)
                : OptionalInt.empty();
        if (relaunched.isPresent()) {
            return relaunched.getAsInt();
        }
        if (failure instanceof StandardOutput.ReaderGoneException) {
            return ExitStatus.FAILED;
        }
        if (verbose) {
            failure.printStackTrace(streams.err());
        }
        if (failure instanceof RefusedException refusal) {
            streams.complain(Stream.concat(Stream.of(String.valueOf(refusal.getMessage())), refusal.details().stream())
                    .map(Printable::of)
                    .collect(Collectors.joining("\n  ")));
            return ExitStatus.CANNOT_START;
        }

        streams.complain(
                isShuttingDown()
                        ? "interrupted"
                        : "the job failed: " + Printable.of(Reason.of(Reason.rootOf(failure)))
                                + (verbose ? "" : " (--verbose shows more)"));
        return ExitStatus.FAILED;
    }

    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException e) {
            return true;
        }
    }

    @Command(description = "Print a completion script for bash and zsh. Load it with: source <(bitwalk completion)")
    static final class CompletionCommand implements Runnable {
        @Spec
        private CommandSpec spec;

        @Override
        public void run() {
            spec.commandLine()
                    .getOut()
                    .println(AutoComplete.bash("bitwalk", spec.root().commandLine()));
        }
    }
}
