package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.job.CheckJob;
import bitwalk.job.update.UpdateJob;
import bitwalk.report.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Solve the inputs, and compare with their stored answers or mend those.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = SolveCommand.INPUT_HELP)
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--update",
            description =
                    "Replace wrong answer files and create missing ones. The old files are kept in the run's _replaced/.")
    boolean update;

    @Option(names = "--only-missing", description = "With --update: solve only the inputs that have no stored answer.")
    boolean onlyMissing;

    @Option(
            names = "--sole-writer",
            description = "With --update: nobody else writes to this table, so a store without safe commits will do.")
    boolean soleWriter;

    @Option(names = "--answers", paramLabel = "DIR", description = "Look for the stored answers under this folder.")
    @Nullable
    String answers;

    @Option(
            names = "--check-path",
            description =
                    "Each stored answer is a line of moves, as PIECE:VERTEX or letters, perhaps after their number. Replay them.")
    boolean checkPath;

    @Mixin
    FindingOptions finding = new FindingOptions();

    @Mixin
    ReadingOptions reading = new ReadingOptions();

    @Mixin
    ResumableRunOptions run = new ResumableRunOptions();

    private final Commands top;

    CheckCommand(Commands top) {
        this.top = top;
    }

    @Override
    public Integer call() throws IOException {
        if ((onlyMissing || soleWriter) && !update) {
            throw new ParameterException(
                    run.spec.commandLine(), (onlyMissing ? "--only-missing" : "--sole-writer") + " needs --update");
        }
        if (update && checkPath) {
            throw new ParameterException(
                    run.spec.commandLine(),
                    "--check-path doesn't go with --update, which would replace the moves with their number");
        }
        CheckJob check = new CheckJob(
                finding.selection(inputs, answers, onlyMissing),
                checkPath ? reading.readingStoredMoves() : reading.reading());
        return update
                ? run.run(top, new UpdateJob(check, soleWriter), Summary::ofUpdate)
                : run.run(top, check, Summary::ofCheck);
    }
}
