package bitwalk.cli;

import bitwalk.cli.options.FindingOptions;
import bitwalk.cli.options.ReadingOptions;
import bitwalk.input.ReadOptions;
import bitwalk.job.InputSource;
import bitwalk.job.RepeatsSink;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.Job;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Answer every case of the inputs, on Spark.")
final class SolveCommand extends Subcommand {
    static final String INPUT_HELP =
            "A file, folder, glob, zip or tar archive, table (Parquet, JSON Lines, CSV, Delta or Iceberg) or run, on any Hadoop file system.";

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    private List<String> inputs = new ArrayList<>();

    @Mixin
    private FindingOptions finding = new FindingOptions();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private RunOptions.Solving run = new RunOptions.Solving();

    @Override
    public Integer call() throws IOException {
        Selection selection = finding.selection(inputs, null, false);
        ReadOptions options = reading.reading();
        return run.run(top, spark -> {
            InputSource source = InputSource.of(spark, selection, options, AnswerFileUse.IGNORED);
            return new Job("solve", source, List.of(RunFilesSink.OF_INPUTS, new RepeatsSink(false)));
        });
    }
}
