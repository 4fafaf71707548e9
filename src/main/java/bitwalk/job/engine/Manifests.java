package bitwalk.job.engine;

import static java.util.Objects.requireNonNullElse;

import bitwalk.manifest.Manifest;
import bitwalk.manifest.RunFiles;
import bitwalk.problem.Recipe;
import bitwalk.run.commit.Inventory;
import bitwalk.run.summary.Durations;
import bitwalk.run.summary.Tally;
import bitwalk.solve.PathNotation;
import bitwalk.solve.Status;
import bitwalk.solve.Verdict;
import bitwalk.source.Notes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a run's manifest from what is known at its start, and its outcome. */
record Manifests(Job job, String master, RunRequest request) {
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
            boolean tileLetters,
            @Nullable Long caseLimitMs,
            @Nullable String reuse,
            boolean update,
            @Nullable String answers) {}

    private record CommonCounts(
            Map<Verdict, Long> verdicts,
            Map<String, Long> skipped,
            long warnings,
            @Nullable Long repeats,
            long untried,
            long mended,
            long changed,
            long unfit,
            long unpaired,
            long avoided) {}

    /** All that decides the run's rows and files, but for its inputs. */
    String settingsText() {
        return job.command() + " " + request.format() + " " + request.path() + " " + request.caseLimit() + " "
                + Manifest.section(settings());
    }

    private List<Object> settings() {
        return Stream.concat(job.source().settings().stream(), Stream.of(job.settings()))
                .toList();
    }

    Manifest of(Outcome outcome, int exitStatus, Inventory inventory, Draft.Pace pace) {
        Tally tally = outcome.tally();
        Notes notes = outcome.notes();
        Map<String, Long> skipped = new LinkedHashMap<>();
        notes.skipped().forEach((reason, count) -> skipped.put(reason.name().toLowerCase(Locale.ROOT), count));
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
                request.path().isWanted() && request.path() != PathNotation.PAIRS,
                request.path() == PathNotation.TILE_LETTERS,
                request.caseLimit().millis(),
                request.reuse().run(),
                false,
                null)));
        allSettings.addAll(settings());
        allSettings.add(outcome.settings);

        Map<String, Long> cases = new LinkedHashMap<>(Map.of("cases", tally.cases()));
        cases.putAll(outcome.files().byName());
        cases.put("reused", tally.reused());
        cases.put("kept_tasks", (long) pace.keptTasks());
        Stream.of(Status.values()).forEach(status -> cases.put(status.text(), tally.count(status)));
        Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
        Stream.of(Verdict.values()).forEach(verdict -> verdicts.put(verdict, tally.count(verdict)));

        Durations solve = tally.solveNanos();
        return new Manifest(
                RunFiles.FORMAT_VERSION,
                Manifest.PROGRAM,
                Version.number(),
                Recipe.GENERATOR_VERSION,
                job.command(),
                pace.spent().application(),
                exitStatus,
                Manifest.section(allSettings),
                Manifest.section(List.of(
                        cases,
                        new CommonCounts(
                                verdicts,
                                skipped,
                                notes.warnings().count(),
                                null,
                                0,
                                0,
                                0,
                                0,
                                notes.unpaired(),
                                requireNonNullElse(notes.avoided(), 0L)),
                        tally.scores().isEmpty()
                                ? Map.of()
                                : Map.of("outcomes", tally.scores().byName()),
                        outcome.counts)),
                new Manifest.Timings(
                        request.started().toString(),
                        pace.elapsed().toMillis(),
                        solve.percentile(0.5),
                        solve.percentile(0.99),
                        solve.max(),
                        pace.spent().processorTime().toMillis(),
                        pace.phases()),
                outcome.failures,
                outcome.standings,
                pace.parts(),
                inventory.names(),
                inventory.firstPartTime());
    }
}
