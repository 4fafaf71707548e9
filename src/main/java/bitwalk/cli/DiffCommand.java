package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.job.RunRows;
import bitwalk.job.diff.DiffJob;
import bitwalk.job.diff.SolutionPairs;
import bitwalk.job.diff.TimingsJob;
import bitwalk.report.DiffListing;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        description = "List the cases whose input, status or answer differs between two runs, or that only one has.")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BEFORE", description = "The earlier run folder, Parquet or text.")
    private String earlier = "";

    @Parameters(index = "1", paramLabel = "AFTER", description = "The later one.")
    private String later = "";

    @Option(
            names = "--verdicts",
            description = "Also list each case whose verdict changed, for each solution that both runs have.")
    private boolean verdicts;

    @Option(
            names = "--timings",
            description =
                    "In place of the cases, compare the times of the solver and of each solution, by problem and profile.")
    private boolean timings;

    @Mixin
    private SparkOptions spark = new SparkOptions();

    @Override
    public Integer call() throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(top.streams.out(), UTF_8));
        long differences = spark.withSpark(top, cluster -> {
            RunRows before = RunRows.open(cluster, earlier);
            RunRows after = RunRows.open(cluster, later);
            SolutionPairs solutions =
                    verdicts || timings ? SolutionPairs.of(before.solutions(), after.solutions()) : SolutionPairs.NONE;
            DiffListing.unpaired(solutions).forEach(cluster.feedback()::warning);
            long cases = timings && !verdicts ? 0 : DiffListing.print(new DiffJob(before, after, solutions).run(), out);
            return cases
                    + (timings ? DiffListing.printTimings(new TimingsJob(before, after, solutions).run(), out) : 0);
        });
        out.flush();
        return spark.exitStatus(differences > 0);
    }
}
