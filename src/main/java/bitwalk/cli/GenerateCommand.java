package bitwalk.cli;

import bitwalk.cli.options.DataSetOptions;
import bitwalk.cli.options.GenerationOptions;
import bitwalk.job.DataSetSink;
import bitwalk.job.GeneratedSource;
import bitwalk.job.LengthsSink;
import bitwalk.job.RepeatsSink;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.AllAtOnce;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.job.engine.Schedule;
import bitwalk.job.engine.Sink;
import bitwalk.run.rows.RunFormat;
import bitwalk.source.Source;
import bitwalk.source.generated.Moves;
import bitwalk.source.generated.Shares;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(description = "Make cases with their answers.")
final class GenerateCommand extends Subcommand {
    @Mixin
    private GenerationOptions cases = new GenerationOptions();

    @Mixin
    private DataSetOptions program = new DataSetOptions();

    @Mixin
    private RunOptions.Resumable run = new RunOptions.Resumable();

    @Override
    public Integer call() throws IOException {
        // A Parquet row holds a whole file.
        boolean wholeFiles = run.format == RunFormat.PARQUET;
        GeneratedSource.Order order = program.orderOf(cases, wholeFiles);
        List<Sink<?>> sinks = new ArrayList<>(List.of(new RepeatsSink(true), RunFilesSink.OF_GENERATED));
        Shares shares = order.generator().filing().shares();
        if (shares != null) {
            sinks.add(new DataSetSink(shares));
        }
        if (order.generator().method() instanceof Moves moves) {
            sinks.add(new LengthsSink(moves.range()));
        }
        Schedule schedule = new AllAtOnce(wholeFiles ? Source.Unit.FILE : Source.Unit.CASE);
        return run.run(top, spark -> new Job("generate", Map.of(), order.find(spark), Judges.NONE, sinks, schedule));
    }
}
