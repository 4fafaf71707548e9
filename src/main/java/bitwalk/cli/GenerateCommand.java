package bitwalk.cli;

import bitwalk.cli.options.GenerationOptions;
import bitwalk.job.GenerateJob;
import bitwalk.report.Summary;
import bitwalk.run.rows.RunFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(description = "Make cases with their answers.")
final class GenerateCommand implements Callable<Integer> {
    @Mixin
    GenerationOptions cases = new GenerationOptions();

    @Option(
            names = "--ship",
            paramLabel = "FILE",
            description = "A file to put in the generator's working folder on each executor. May be repeated.")
    List<String> ship = new ArrayList<>();

    @Option(
            names = "--strict",
            description = "Hold what the generator prints to the contest's promises and exact layout.")
    boolean strict;

    @Mixin
    ResumableRunOptions run = new ResumableRunOptions();

    private final Commands top;

    GenerateCommand(Commands top) {
        this.top = top;
    }

    @Override
    public Integer call() throws IOException {
        if (!cases.hasProgram()) {
            cases.forbid(List.of("--ship", "--strict", "--env"), "needs --generator");
        }
        return run.run(top, new GenerateJob(cases.generator(run.format == RunFormat.PARQUET)), Summary::ofGenerate);
    }
}
