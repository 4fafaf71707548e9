package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.cli.options.UsageException;
import bitwalk.input.ReadOptions;
import bitwalk.job.CheckJob;
import bitwalk.job.InputSource;
import bitwalk.job.engine.Sink;
import bitwalk.job.tables.TableSink;
import bitwalk.job.update.OverwriteGuard;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.rows.TableUse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Write a table anew with the right answers, and change nothing else in it.")
final class RegenerateCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "TABLE",
            description =
                    "A Parquet, JSON or CSV file, a folder of them, or a Delta or Iceberg table. It is only read.")
    private String table = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "Where the new table goes. It must not exist yet.")
    private String target = "";

    @Option(names = "--only-missing", description = "Solve only the rows that have no stored answer.")
    private boolean onlyMissing;

    @Mixin
    private FindingOptions finding = new FindingOptions();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private RunOptions.Solving run = new RunOptions.Solving();

    @Override
    public Integer call() throws IOException {
        if (target.isEmpty()) {
            throw new UsageException("NEW is empty");
        }
        Selection selection = finding.selection(List.of(table), null, onlyMissing);
        ReadOptions options = reading.reading();
        return run.run(top, spark -> {
            // A table holds its own answers, so no answer files are paired with it.
            InputSource source = InputSource.of(spark, selection, options, AnswerFileUse.IGNORED)
                    .toRewrite(TableUse.COPY);
            List<Sink<?>> sinks =
                    source.inputs().hasTable() || !source.inputs().files().isEmpty()
                            ? List.of(new OverwriteGuard<>(source, TableSink.copying(source, target)))
                            : List.of();
            return CheckJob.of("regenerate", Map.of("new_table", target), source, null, sinks);
        });
    }
}
