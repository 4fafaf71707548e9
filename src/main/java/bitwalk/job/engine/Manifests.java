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
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Makes a run's manifest from what is known at its start, and its outcome. */
record Manifests(Job job, String master, RunRequest request) {

    /** All that decides the run's rows and files, but for its inputs. */
    String settingsText() {
        return job.command() + " " + request.format() + " " + request.path() + " " + request.caseLimit() + " "
                + settings();
    }

    private JsonNode settings() {
        return Manifest.section(List.of(Manifest.section(job.source().settings()), job.settings()));
    }

    Manifest of(Outcome outcome, int exitStatus, Inventory inventory, Draft.Pace pace) {
        Durations solve = outcome.tally().solveNanos();
        return new Manifest(
                RunFiles.FORMAT_VERSION,
                Manifest.PROGRAM,
                Version.number(),
                Recipe.GENERATOR_VERSION,
                job.command(),
                pace.spent().application(),
                exitStatus,
                Manifest.section(List.of(commonSettings(), settings(), outcome.settings)),
                Manifest.section(List.of(commonCounts(outcome, pace), outcome.counts)),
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

    /** Every manifest has these keys, whatever its command. */
    private JsonNode commonSettings() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("master", master)
                .putPOJO("inputs", List.of())
                .put("format", request.format().toString())
                .put("partitions", request.partitions())
                .putNull("problem")
                .put("strict", false)
                .put("skip_count", false)
                .putNull("skip_lines")
                .put("stored_moves", false)
                .put("path", request.path() != PathNotation.NONE)
                .put("letters", request.path().isWanted() && request.path() != PathNotation.PAIRS)
                .put("tile_letters", request.path() == PathNotation.TILE_LETTERS)
                .put("case_limit_ms", request.caseLimit().millis())
                .put("reuse", request.reuse().run())
                .put("update", false)
                .putNull("answers");
    }

    private static JsonNode commonCounts(Outcome outcome, Draft.Pace pace) {
        Tally tally = outcome.tally();
        Notes notes = outcome.notes();
        ObjectNode counts = JsonNodeFactory.instance.objectNode().put("cases", tally.cases());
        outcome.files().byName().forEach(counts::put);
        counts.put("reused", tally.reused()).put("kept_tasks", pace.keptTasks());
        Stream.of(Status.values()).forEach(status -> counts.put(status.text(), tally.count(status)));
        ObjectNode verdicts = counts.putObject("verdicts");
        Stream.of(Verdict.values()).forEach(verdict -> verdicts.put(verdict.name(), tally.count(verdict)));
        ObjectNode skipped = counts.putObject("skipped");
        notes.skipped().forEach((reason, count) -> skipped.put(reason.name().toLowerCase(Locale.ROOT), count));
        counts.put("warnings", notes.warnings().count()).putNull("repeats");
        List.of("untried", "mended", "changed", "unfit").forEach(key -> counts.put(key, 0));
        counts.put("unpaired", notes.unpaired()).put("avoided", requireNonNullElse(notes.avoided(), 0L));
        return tally.scores().isEmpty()
                ? counts
                : counts.putPOJO("outcomes", tally.scores().byName());
    }
}
