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
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Answer every case of the inputs, on Spark.")
final class SolveCommand implements Callable<Integer> {
    static final String INPUT_HELP =
            "A file, folder, glob, zip or tar archive, table (Parquet, JSON Lines or CSV) or run, on any Hadoop file system.";

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT_HELP)
    List<String> inputs = new ArrayList<>();

    @Mixin
    FindingOptions finding = new FindingOptions();

    @Mixin
    ReadingOptions reading = new ReadingOptions();

    @Mixin
    SolvingRunOptions run = new SolvingRunOptions();

    private final Commands top;

    SolveCommand(Commands top) {
        this.top = top;
    }

    @Override
    public Integer call() throws IOException {
        Selection selection = finding.selection(inputs);
        ReadOptions options = reading.reading();
        return run.run(
                top,
                spark -> new Job(
                        "solve",
                        InputSource.of(spark, selection, options, AnswerFileUse.IGNORED),
                        List.of(RunFilesSink.OF_INPUTS, new RepeatsSink(false))));
    }
}
