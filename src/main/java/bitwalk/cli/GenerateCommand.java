package bitwalk.cli;

import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.UserGeneratorOptions;
import bitwalk.job.GeneratedSource;
import bitwalk.job.RepeatsSink;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.AllAtOnce;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.run.rows.RunFormat;
import bitwalk.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(description = "Make cases with their answers.")
final class GenerateCommand implements Callable<Integer> {
    @Mixin
    GenerationOptions cases = new GenerationOptions();

    @Mixin
    UserGeneratorOptions program = new UserGeneratorOptions();

    @Mixin
    ResumableRunOptions run = new ResumableRunOptions();

    private final Commands top;

    GenerateCommand(Commands top) {
        this.top = top;
    }

    @Override
    public Integer call() throws IOException {
        // A Parquet row holds a whole file.
        boolean wholeFiles = run.format == RunFormat.PARQUET;
        GeneratedSource.Order order = program.orderOf(cases, wholeFiles);
        return run.run(
                top,
                spark -> new Job(
                        "generate",
                        Map.of(),
                        order.find(spark),
                        Judges.NONE,
                        List.of(new RepeatsSink(true), RunFilesSink.OF_GENERATED),
                        new AllAtOnce(wholeFiles ? Source.Unit.FILE : Source.Unit.CASE)));
    }
}
