package bitwalk.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.manifest.Checksums;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.run.summary.Statistics;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes {@code _report.html}: one file with no script and no link, whose size doesn't depend on the run's. */
public final class ReportPage {
    private ReportPage() {}

    /** Returns the file. The template escapes every value, so names and programs' output stay text. */
    public static Location write(Storage storage, RunFiles run, Statistics statistics) throws IOException {
        List<FailureCard> failures = new ArrayList<>();
        for (SavedFailure failure : run.manifest().failures()) {
            failures.add(FailureCard.of(storage, run, failure));
        }
        Object[] scopes = {
            Heading.of(run, statistics.tally()),
            Sections.of(statistics, run.manifest().standings(), failures)
        };
        StringWriter html = new StringWriter();
        new DefaultMustacheFactory(name -> new InputStreamReader(
                        requireNonNull(ReportPage.class.getResourceAsStream(name.substring(name.lastIndexOf('/') + 1))),
                        UTF_8))
                .compile("report.mustache")
                .execute(html, scopes);
        Checksums.rewrite(storage, run.folder(), Map.of(RunFiles.REPORT, html.toString()));
        return run.folder().child(RunFiles.REPORT);
    }
}
