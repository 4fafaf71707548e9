package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.cli.options.ScoringOptions;
import bitwalk.input.ReadOptions;
import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Sink;
import bitwalk.job.tables.LakeUpdateSink;
import bitwalk.job.update.AnswerFilesSink;
import bitwalk.job.update.OverwriteGuard;
import bitwalk.judge.path.MoveReader;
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

    @Mixin
    ScoringOptions scoring = new ScoringOptions();

    @Mixin
    FindingOptions finding = new FindingOptions();

    @Mixin
    ReadingOptions reading = new ReadingOptions();

    @Mixin
    SolvingRunOptions run = new SolvingRunOptions();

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
        if (update && scoring.checkPath) {
            throw new ParameterException(
                    run.spec.commandLine(),
                    "--check-path doesn't go with --update, which would replace the moves with their number");
        }
        Selection selection = finding.selection(inputs, answers, onlyMissing);
        ReadOptions options = reading.reading(scoring.checkPath);
        MoveReader moves = scoring.reader(run.letters);
        return run.run(
                top,
                spark -> update
                        ? updating(InputSource.of(spark, selection, options, AnswerFileUse.UPDATED))
                        : CheckJob.of(
                                "check",
                                moves == null ? Map.of() : scoring.settings(run.letters),
                                InputSource.of(spark, selection, options, AnswerFileUse.READ),
                                moves,
                                List.of()));
    }

    private Job updating(InputSource found) throws IOException {
        // The finder has refused all other tables.
        boolean isTable = !found.inputs().lakeTables().isEmpty();
        InputSource source = isTable ? found.toRewrite(TableUse.UPDATE) : found;
        Sink<?> destination = isTable
                ? new LakeUpdateSink(source, soleWriter)
                : new AnswerFilesSink(source.spark().storage(), source.inputs());
        return CheckJob.of(
                "check",
                Map.of("update", true),
                source,
                null,
                isTable || !found.inputs().files().isEmpty()
                        ? List.of(new OverwriteGuard<>(source, destination))
                        : List.of());
    }
}
