package bitwalk.job.engine;

import bitwalk.manifest.Manifest;
import bitwalk.manifest.RunFiles;
import bitwalk.problem.Recipe;
import bitwalk.run.commit.Inventory;
import bitwalk.run.summary.Durations;
import bitwalk.run.summary.Tally;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.work.Workers;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a run's manifest from what is known at its start, and its result.
 *
 * @param settings records and maps with the command's own settings
 */
record Manifests(String command, String master, RunRequest request, List<Object> settings) {
    /** Every manifest has these keys, whatever its command. */
    private record CommonSettings(
            String master,
            List<String> inputs,
            String format,
            @Nullable Integer partitions,
            @Nullable String problem,
            boolean strict,
            boolean skipCount,
            @Nullable Integer skipLines,
            boolean storedMoves,
            boolean path,
            boolean letters,
            @Nullable Long caseLimitMs,
            boolean update,
            @Nullable String answers) {}

    private record CommonCounts(
            Map<Verdict, Long> verdicts,
            Map<String, Long> skipped,
            long warnings,
            @Nullable Long repeats,
            long untried,
            long mended,
            long unpaired) {}

    /** All that decides the run's rows and files, but for its inputs. */
    String settingsText() {
        return command + " " + request.format() + " " + request.path() + " " + request.caseLimit() + " "
                + Manifest.section(settings);
    }

    Manifest of(JobResult result, Inventory inventory, Workers.Spent spent, Map<String, Long> phases) {
        Totals totals = result.totals();
        Tally tally = totals.tally();
        List<Object> allSettings = new ArrayList<>(List.of(new CommonSettings(
                master,
                List.of(),
                request.format().toString(),
                request.partitions(),
                null,
                false,
                false,
                null,
                false,
                request.path() != PathNotation.NONE,
                request.path() == PathNotation.LETTERS,
                request.caseLimit().millis(),
                false,
                null)));
        allSettings.addAll(settings);
        allSettings.add(result.settings());

        Map<String, Long> cases = new LinkedHashMap<>(Map.of("cases", tally.cases()));
        cases.putAll(totals.files().byName());
        cases.put("kept_tasks", (long) totals.keptTasks());
        Stream.of(Status.values()).forEach(status -> cases.put(status.text(), tally.count(status)));
        Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
        Stream.of(Verdict.values()).forEach(verdict -> verdicts.put(verdict, tally.count(verdict)));

        Durations solve = tally.solveNanos();
        return new Manifest(
                RunFiles.FORMAT_VERSION,
                Manifest.PROGRAM,
                Version.number(),
                Recipe.GENERATOR_VERSION,
                command,
                spent.application(),
                result.exitStatus(),
                Manifest.section(allSettings),
                Manifest.section(List.of(
                        cases,
                        new CommonCounts(
                                verdicts,
                                totals.notes().skipped().entrySet().stream()
                                        .collect(Collectors.toMap(
                                                skip -> skip.getKey().name().toLowerCase(Locale.ROOT),
                                                Map.Entry::getValue)),
                                totals.notes().warnings().count(),
                                null,
                                0,
                                0,
                                totals.notes().unpaired()),
                        result.counts())),
                new Manifest.Timings(
                        request.started().toString(),
                        totals.elapsed().toMillis(),
                        solve.percentile(0.5),
                        solve.percentile(0.99),
                        solve.max(),
                        spent.processorTime().toMillis(),
                        phases),
                result.failures(),
                result.standings(),
                totals.parts(),
                inventory.names(),
                inventory.firstPartTime());
    }
}
