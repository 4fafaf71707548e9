package bitwalk.report;

import bitwalk.manifest.Manifest;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.Standing;
import bitwalk.manifest.Standings;
import bitwalk.manifest.TimeAdvice;
import bitwalk.report.Sections.Figure;
import bitwalk.run.summary.FileCount;
import bitwalk.run.summary.Tally;
import bitwalk.run.summary.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The top of the report: which run it is, and its main figures.
 *
 * @param solution the command under test, if any
 */
record Heading(
        String run,
        String command,
        @Nullable String solution,
        String started,
        String master,
        String version,
        List<Figure> figures) {
    static Heading of(RunFiles run, Tally tally) {
        Manifest manifest = run.manifest();
        return new Heading(
                run.folder().name(),
                manifest.command(),
                manifest.setting("command"),
                manifest.timings().started().replace('T', ' ').replaceFirst("(\\.\\d+)?Z", " UTC"),
                String.valueOf(manifest.setting("master")),
                manifest.version(),
                figures(manifest, tally));
    }

    private static List<Figure> figures(Manifest manifest, Tally tally) {
        long millis = Math.max(1, manifest.timings().elapsedMs());
        boolean resumed = manifest.count("kept_tasks") > 0;
        Standings standings = manifest.standings();
        List<Figure> figures = new ArrayList<>(standings == null ? List.of() : solutionFigures(standings));
        figures.add(counted(tally.cases(), "case", "in " + Words.files(FileCount.of(manifest))));
        figures.add(new Figure(Words.duration(millis * 1e6), resumed ? "since it was resumed" : "for the whole job"));
        String rate = Words.casesPerSecond(tally.cases(), manifest.timings().busy());
        if (standings == null && !resumed && rate != null) {
            figures.add(new Figure(rate, "cases a second"));
        }
        if (standings == null && tally.solveNanos().total() > 0) {
            figures.add(new Figure(Words.duration((double) tally.solveNanos().percentile(0.5)), "median solve time"));
        }
        if (manifest.count("untried") > 0) {
            figures.add(counted(manifest.count("untried"), "case", "left untried"));
        }
        if (manifest.count("mended") > 0) {
            figures.add(counted(manifest.count("mended"), "test", "updated since these findings"));
        }
        return figures;
    }

    private static Figure counted(long count, String noun, String rest) {
        return new Figure(Words.number(count), Words.inflected(count, noun) + " " + rest);
    }

    private static List<Figure> solutionFigures(Standings standings) {
        TimeAdvice advice = standings.timeLimit();
        if (advice == null) {
            long slowest = standings.solutions().stream()
                    .mapToLong(Standing::slowestNs)
                    .max()
                    .orElse(0);
            return List.of(new Figure(Words.duration((double) slowest), "slowest time of a solution"));
        }
        return List.of(
                new Figure(Words.duration((double) advice.right().nanos()), "slowest time of a right solution"),
                new Figure(
                        advice.limitMs() == null ? "none" : Words.seconds(advice.limitMs()) + " s",
                        "suggested time limit"));
    }
}
