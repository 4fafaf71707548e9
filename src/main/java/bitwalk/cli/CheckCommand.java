package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.input.ReadOptions;
import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Sink;
import bitwalk.job.tables.LakeUpdateSink;
import bitwalk.job.update.AnswerFilesSink;
import bitwalk.job.update.OverwriteGuard;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.rows.TableUse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Solve the inputs, and compare with their stored answers or update those.")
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
        Selection selection = finding.selection(inputs, answers, onlyMissing);
        ReadOptions options = checkPath ? reading.readingStoredMoves() : reading.reading();
        return run.run(
                top,
                spark -> update
                        ? updating(InputSource.of(spark, selection, options, AnswerFileUse.UPDATED))
                        : CheckJob.of(
                                "check",
                                Map.of(),
                                InputSource.of(spark, selection, options, AnswerFileUse.READ),
                                List.of()));
    }

    private Job updating(InputSource found) throws IOException {
        // The finder has refused all other tables.
        boolean isTable = !found.inputs().lakeTables().isEmpty();
        InputSource source = isTable ? found.toRewrite(TableUse.UPDATE) : found;
        Sink<?> destination = isTable
                ? new LakeUpdateSink(source, soleWriter)
                : new AnswerFilesSink(source.spark().storage(), source.inputs());
        return CheckJob.of("check", Map.of("update", true), source, List.of(new OverwriteGuard<>(source, destination)));
    }
}
