package bitwalk.cli;

import bitwalk.job.RunRows;
import bitwalk.job.engine.ExitStatus;
import bitwalk.job.engine.Summary;
import bitwalk.report.ReportPage;
import bitwalk.storage.Location;
import bitwalk.text.Printable;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(description = "Write RUN/_report.html, and print the run's summary.")
final class ReportCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = "A run folder, Parquet or text.")
    private String folder = "";

    @Mixin
    private SparkOptions spark = new SparkOptions();

    @Override
    public Integer call() throws IOException {
        top.streams.printSummary(spark.withSpark(top, cluster -> {
            RunRows rows = RunRows.open(cluster, folder);
            Location page = ReportPage.write(cluster.storage(), rows.run(), rows.statistics());
            return Summary.recall(cluster.storage(), rows.run()) + "Report:    " + Printable.of(page.shown()) + "\n";
        }));
        return ExitStatus.OK;
    }
}
