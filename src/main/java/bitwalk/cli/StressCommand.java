package bitwalk.cli;

import bitwalk.cli.options.AtLeastOne;
import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.LayoutOptions;
import bitwalk.cli.options.ProgramOptions;
import bitwalk.job.Tests;
import bitwalk.job.stress.Stress;
import bitwalk.job.stress.StressJob;
import bitwalk.report.StressSummary;
import bitwalk.source.find.listing.AnswerUse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@CommandLine.Command(
        description = "Judge solutions on generated cases or existing files, and save the files that they fail.")
final class StressCommand implements Callable<Integer> {
    private static final List<String> ONLY_FOR_FILES = List.of(
            "--skip-count",
            "--skip-lines",
            "--exclude",
            "--pair",
            "--input-column",
            "--output-column",
            "--id-column",
            "--where");

    @Spec
    CommandSpec spec;

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Option(
            names = "--ship",
            paramLabel = "FILE",
            description =
                    "A file to put in the working folder of the command or generator on each executor. May be repeated.")
    List<String> ship = new ArrayList<>();

    @Option(names = "--no-shrink", description = "Save failures as they are.")
    boolean noShrink;

    @Option(
            names = "--max-failures",
            paramLabel = "N",
            converter = AtLeastOne.class,
            description = "Stop a solution after about this many failing processes. Default: 20.")
    int maxFailures = 20;

    @Option(
            names = "--input",
            paramLabel = "INPUT",
            description = "Feed it existing files, each whole, in place of --count. Takes one or more.")
    List<String> inputs = new ArrayList<>();

    /** What a shell's glob puts after --input. The option itself takes one value, so that PROBLEM may follow it. */
    @Parameters(index = "1..*", hidden = true)
    List<String> furtherInputs = new ArrayList<>();

    @Mixin
    GenerationOptions cases = new GenerationOptions();

    @Mixin
    FindingOptions finding = new FindingOptions();

    @Mixin
    LayoutOptions layout = new LayoutOptions();

    @Mixin
    RunOptions run = new RunOptions();

    private final Commands top;

    StressCommand(Commands top) {
        this.top = top;
    }

    @Override
    public Integer call() throws IOException {
        if (inputs.isEmpty() && !furtherInputs.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "'" + furtherInputs.get(0)
                            + "' follows no option; files need --input, and each solution --solution or --command");
        }
        inputs.addAll(furtherInputs);
        if (inputs.isEmpty() && cases.count == null && !cases.isCensus()) {
            throw new ParameterException(
                    spec.commandLine(), "give --count to make cases, or --input to use existing files");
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
                programs.rules(cases.env.environment()),
                maxFailures,
                !noShrink);
        Tests tests = inputs.isEmpty()
                ? cases.tests(true)
                : new Tests.Existing(
                        finding.selection(inputs),
                        layout.reading(cases.problem(), cases.statesGoal()),
                        AnswerUse.IGNORED);
        String program = System.getProperty("bitwalk.program", "bitwalk");
        return run.run(top, new StressJob(stress, tests), tested -> StressSummary.of(tested, program));
    }
}
