package bitwalk.cli;

import static java.util.Objects.requireNonNull;

import bitwalk.cli.options.AtLeastOne;
import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.LayoutOptions;
import bitwalk.cli.options.ProgramOptions;
import bitwalk.cli.options.UsageException;
import bitwalk.input.ReadOptions;
import bitwalk.job.InputSource;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.stress.Stress;
import bitwalk.search.CaseLimit;
import bitwalk.source.find.listing.AnswerFileUse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@CommandLine.Command(
        description = "Judge solutions on generated cases or existing files, and save the files that they fail.")
final class StressCommand extends Subcommand {
    private static final List<String> ONLY_FOR_FILES = List.of(
            "--skip-count",
            "--skip-lines",
            "--exclude",
            "--pair",
            "--allow-empty",
            "--cell-columns",
            "--input-column",
            "--output-column",
            "--id-column",
            "--where");

    private static final int DEFAULT_FAILURES = 20;
    private static final List<String> ALSO_REPLAYED =
            List.of("--ship", "--env", "--case-limit", "--skip-count", "--skip-lines", "--tile-letters");

    @Spec
    private CommandSpec spec;

    @Mixin
    private ProgramOptions programs = new ProgramOptions();

    @Option(
            names = "--ship",
            paramLabel = "FILE",
            description =
                    "A file to put in the working folder of the command or generator on each executor. May be repeated.")
    private List<String> ship = new ArrayList<>();

    @Option(names = "--no-shrink", description = "Save failures as they are.")
    private boolean noShrink;

    @Option(
            names = "--max-failures",
            paramLabel = "N",
            converter = AtLeastOne.class,
            description = "Stop a solution after about this many failing processes. Default: " + DEFAULT_FAILURES
                    + ", and with --input no limit.")
    private @Nullable Integer maxFailures;

    @Option(
            names = "--input",
            paramLabel = "INPUT",
            description = "Feed it existing files, each whole, in place of --count. Takes one or more.")
    private List<String> inputs = new ArrayList<>();

    /** What a shell's glob puts after --input. The option itself takes one value, so that PROBLEM may follow it. */
    @Parameters(index = "1..*", hidden = true)
    private List<String> furtherInputs = new ArrayList<>();

    @Mixin
    private GenerationOptions cases = new GenerationOptions();

    @Mixin
    private FindingOptions finding = new FindingOptions();

    @Mixin
    private LayoutOptions layout = new LayoutOptions();

    @Mixin
    private RunOptions run = new RunOptions();

    @Override
    public Integer call() throws IOException {
        if (inputs.isEmpty() && !furtherInputs.isEmpty()) {
            throw new UsageException("'" + furtherInputs.get(0)
                    + "' follows no option; files need --input, and each solution --solution or --command");
        }
        inputs.addAll(furtherInputs);
        if (inputs.isEmpty() && cases.count == null && !cases.isCensus()) {
            throw new UsageException("give --count to make cases, or --input to use existing files");
        }
        if (inputs.isEmpty()) {
            cases.forbid(ONLY_FOR_FILES, "needs --input");
        } else {
            cases.forbid(GenerationOptions.NAMES, "doesn't go with --input");
        }
        if (programs.isEmpty()) {
            cases.forbid(ProgramOptions.NEEDING_ONE, "needs --command or --solution");
        }
        if (inputs.isEmpty() && !cases.hasProgram()) {
            cases.forbid(List.of("--strict"), "needs --input or --generator");
        }
        if (programs.isEmpty() && !cases.hasProgram()) {
            cases.forbid(List.of("--ship", "--env"), "needs --command, --solution or --generator");
        }
        Stress stress = new Stress(
                programs.commands,
                programs.solutions,
                programs.languages,
                ship,
                programs.rules(cases.environment(), run.letters.ofTiles()),
                maxFailures == null && inputs.isEmpty() ? Integer.valueOf(DEFAULT_FAILURES) : maxFailures,
                !noShrink);
        CaseSource.Finder source = inputs.isEmpty() ? cases.orderToTest() : existing();
        CaseLimit limit = run.caseLimit.limit();
        return run.run(top, spark -> stress.job(spark, source.find(spark), limit, replay()));
    }

    /** The options under headings. Each has those of some mixins, and some of the command's own. */
    static String describeOptions(CommandLine.Help help) {
        Map<String, List<String>> headings = new LinkedHashMap<>();
        headings.put("Solutions", List.of("programs", "--ship", "--env", "--no-shrink", "--max-failures"));
        headings.put("Generated cases", List.of("cases"));
        headings.put("Existing files", List.of("--input", "finding", "layout"));
        headings.put("The run", List.of("run", "--verbose", "--help"));
        CommandSpec command = help.commandSpec();
        Set<String> shown = new HashSet<>();
        StringBuilder text = new StringBuilder();
        headings.forEach((heading, parts) -> text.append("\n" + heading + ":\n")
                .append(help.optionListExcludingGroups(parts.stream()
                        .flatMap(part -> part.startsWith("-")
                                ? Stream.of(command.findOption(part))
                                : requireNonNull(command.mixins().get(part)).options().stream())
                        .filter(option -> shown.add(option.longestName()))
                        .toList())));
        return text.toString();
    }

    private CaseSource.Finder existing() {
        ReadOptions reading = layout.reading(cases.problem(), cases.statesGoal());
        return spark -> InputSource.of(spark, finding.selection(inputs, null, false), reading, AnswerFileUse.READ);
    }

    /** How the user calls bitwalk, and the options given that decide a verdict. The values of variables may be secret. */
    private Stress.Replay replay() {
        List<String> words = new ArrayList<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            if (ProgramOptions.NEEDING_ONE.contains(name)
                    || (name.equals("--letters") && run.letters.ofTiles())
                    || ALSO_REPLAYED.contains(name)) {
                for (String value : option.originalStringValues()) {
                    words.addAll(
                            option.arity().max() == 0
                                    ? List.of(name)
                                    : List.of(name, name.equals("--env") ? value.split("=", 2)[0] : value));
                }
            }
        }
        return new Stress.Replay(System.getProperty("bitwalk.program", "bitwalk"), words);
    }
}
