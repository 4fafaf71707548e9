package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.cli.options.ScoringOptions;
import bitwalk.cli.options.UsageException;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Solve the inputs, and compare with their stored answers or update those.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = SolveCommand.INPUT_HELP)
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--update",
            description =
                    "Replace wrong answer files and create missing ones. The old files are kept in the run's _replaced/.")
    private boolean update;

    @Option(names = "--only-missing", description = "With --update: solve only the inputs that have no stored answer.")
    private boolean onlyMissing;

    @Option(
            names = "--sole-writer",
            description = "With --update: nobody else writes to this table, so a store without safe commits will do.")
    private boolean soleWriter;

    @Option(names = "--answers", paramLabel = "DIR", description = "Look for the stored answers under this folder.")
    private @Nullable String answers;

    @Mixin
    private ScoringOptions scoring = new ScoringOptions();

    @Mixin
    private FindingOptions finding = new FindingOptions();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private RunOptions.Solving run = new RunOptions.Solving();

    @Override
    public Integer call() throws IOException {
        if ((onlyMissing || soleWriter) && !update) {
            throw new UsageException((onlyMissing ? "--only-missing" : "--sole-writer") + " needs --update");
        }
        if (update && scoring.checkPath) {
            throw new UsageException(
                    "--check-path doesn't go with --update, which would replace the moves with their number");
        }
        Selection selection = finding.selection(inputs, answers, onlyMissing);
        ReadOptions options = reading.reading(scoring.checkPath);
        MoveReader moves = scoring.reader(run.letters);
        Map<String, Object> settings = moves == null ? Map.of() : scoring.settings(run.letters);
        return run.run(top, spark -> {
            InputSource source =
                    InputSource.of(spark, selection, options, update ? AnswerFileUse.UPDATED : AnswerFileUse.READ);
            return update ? updating(source) : CheckJob.of("check", settings, source, moves, List.of());
        });
    }

    private Job updating(InputSource found) throws IOException {
        // The finder has refused all other tables.
        boolean isTable = !found.inputs().lakeTables().isEmpty();
        InputSource source = isTable ? found.toRewrite(TableUse.UPDATE) : found;
        Sink<?> destination = isTable
                ? new LakeUpdateSink(source, soleWriter)
                : new AnswerFilesSink(source.spark().storage(), source.inputs());
        List<Sink<?>> sinks = isTable || !found.inputs().files().isEmpty()
                ? List.of(new OverwriteGuard<>(source, destination))
                : List.of();
        return CheckJob.of("check", Map.of("update", true), source, null, sinks);
    }
}
