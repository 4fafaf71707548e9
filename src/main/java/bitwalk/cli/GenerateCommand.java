package bitwalk.cli;

import bitwalk.cli.options.GenerationOptions;
import bitwalk.cli.options.UserGeneratorOptions;
import bitwalk.job.GenerateJob;
import bitwalk.report.Summary;
import bitwalk.run.rows.RunFormat;
import java.io.IOException;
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
        return run.run(
                top, new GenerateJob(program.testsOf(cases, run.format == RunFormat.PARQUET)), Summary::ofGenerate);
    }
}
