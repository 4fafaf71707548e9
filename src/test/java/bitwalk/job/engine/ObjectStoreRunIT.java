package bitwalk.job.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.job.SolveJob;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Takeover;
import bitwalk.run.repeats.Repeats;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.summary.Tally;
import bitwalk.search.CaseLimit;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.PathNotation;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineWorkers;
import bitwalk.testing.S3Server;
import bitwalk.work.States;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How runs are put together on a real S3 server, with no Spark. */
class ObjectStoreRunIT {
    private static final int FILES = 200;

    private static S3Server server;
    private static Storage storage;
    private static Path set;

    private Location output;

    @BeforeAll
    static void startServer(@TempDir Path folder) throws Exception {
        server = new S3Server(folder);
        storage = server.storage();
        set = folder.resolve("set");
        for (int i = 0; i < FILES; i++) {
            Folder.write(set, "g" + i % 20 + "/" + i + ".in", Cases.PUZZLE);
        }
    }

    @AfterAll
    static void stopServer() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    @BeforeEach
    void nameOutput() {
        output = server.location(UUID.randomUUID() + "/run");
    }

    /** A run of {@code solve} to text, with the steps that a test takes one by one. */
    private final class Steps implements AutoCloseable {
        final InlineWorkers workers;
        final Run run;
        final Catalog catalog;
        final Pipeline pipeline;

        Steps(int attempts, boolean resume, Takeover takeover) throws IOException {
            workers = new InlineWorkers(storage, attempts);
            Inputs inputs = InputFinder.find(storage, Selection.of(List.of("file:" + set), null), AnswerUse.IGNORED);
            RunRequest request = new RunRequest(
                    output.toString(),
                    true,
                    takeover,
                    resume,
                    RunFormat.TEXT,
                    PathNotation.NONE,
                    CaseLimit.DEFAULT,
                    3,
                    Instant.now());
            run = Run.begin(workers, request, "solve", Reads.of(inputs));
            catalog = run.split(new FileSource(inputs.files(), List.of(), ReadOptions.DEFAULT), Source.Unit.CASE);
            pipeline = run.pipeline(ReadOptions.DEFAULT, Pipeline.Judges.NONE, run.answerSinks(catalog));
        }

        States execute() throws IOException {
            return run.execute(catalog, pipeline);
        }

        @com.google.errorprone.annotations.CanIgnoreReturnValue
        Totals finish() throws IOException {
            Totals totals = run.collect(execute());
            run.publish(new SolveJob.Solved(totals, new Repeats(0, false, List.of())), solved -> "");
            return totals;
        }

        @Override
        public void close() throws IOException {
            run.close();
        }
    }

    private Totals solve(int attempts, boolean resume) throws IOException {
        try (Steps steps = new Steps(attempts, resume, Takeover.NONE)) {
            return steps.finish();
        }
    }

    @Test
    void aNewRunTakesOnePutForEachFileAndNoCopy() throws Exception {
        Map<String, Long> requests = server.requestsOf(() -> solve(1, false));
        assertThat(requests).doesNotContainKey("CopyObject");
        assertThat(requests.values().stream().mapToLong(Long::longValue).sum())
                .as("%s", requests)
                .isLessThan(2 * FILES);
        assertWhole();
    }

    @Test
    void anOverwriteCopiesEachFileOnce() throws Exception {
        solve(1, false);
        Map<String, String> earlier = contents();
        try (Steps steps = new Steps(1, false, Takeover.NONE)) {
            steps.run.collect(steps.execute());
            assertThat(contents()).isEqualTo(earlier);
        }
        // The count includes requests that the client has repeated.
        assertThat(server.requestsOf(() -> solve(1, true)).get("CopyObject"))
                .isBetween((long) earlier.size(), 3L * earlier.size() / 2);
        assertThat(contents()).containsOnlyKeys(earlier.keySet()).isNotEqualTo(earlier);
        assertWhole();
    }

    @Test
    void aLosingAttemptChangesNothingAfterSuccess() throws IOException {
        Map<String, String> published;
        try (Steps steps = new Steps(2, false, Takeover.NONE)) {
            steps.finish();
            published = contents();
            // The work folder still stands, so this attempt goes through every step.
            Task task = steps.run.planner().pack(steps.catalog.splits(), 0).get(0);
            steps.run
                    .committer()
                    .forTasks()
                    .run(
                            task.number(),
                            steps.workers.worker(),
                            attempt -> steps.pipeline.run(task, attempt, CaseSolver.tuned(Cases.ample())));
        }
        assertThat(contents()).isEqualTo(published);
        assertWhole();
    }

    @Test
    void theCountsAreThoseOfTheAttemptWhosePartIsThere() throws IOException {
        long slowest;
        try (Steps steps = new Steps(1, false, Takeover.NONE)) {
            slowest = steps.execute().get(Tally.class, Tally::new).solveNanos().max();
            // As if these two had died between their part and their record.
            storage.delete(steps.run.journal().folder().child("task-0"));
            storage.delete(steps.run.journal().folder().child("task-1"));
        }
        assertThatThrownBy(() -> RunFiles.open(storage, output)).hasMessageEndingWith("is an unfinished run");

        Totals totals = solve(1, true);
        assertThat(totals.keptTasks()).isEqualTo(1);
        assertThat(totals.tally().solveNanos().max()).isEqualTo(slowest);
        assertWhole();
    }

    @Test
    void filesThatOnlyALosingAttemptWroteAreDropped() throws IOException {
        try (Steps steps = new Steps(1, false, Takeover.NONE)) {
            steps.execute();
            Task task = steps.run.planner().pack(steps.catalog.splits(), 0).get(0);
            steps.run.committer().forTasks().run(task.number(), steps.workers.worker(), attempt -> {
                storage.writeText(attempt.files().child("answers/just-in-time.ans"), "2");
                steps.pipeline.run(task, attempt, CaseSolver.tuned(Cases.ample()));
            });
            assertThat(storage.exists(output.child("answers/just-in-time.ans"))).isTrue();
            steps.finish();
        }
        assertWhole();
    }

    @Test
    void twoRunsDoNotMix() throws IOException {
        Takeover application = new Takeover(false, "application_1_1");
        try (Steps first = new Steps(1, false, application)) {
            assertThatThrownBy(() -> solve(1, false)).hasMessageContaining("another run");
            try (Steps second = new Steps(1, false, application)) {
                assertThatThrownBy(first::finish).hasMessageContaining("can't see the folder");
                storage.writeText(output.child("answers/late.ans"), "from a task of the first");
                assertThatThrownBy(second::finish).hasMessageContaining("something else has changed");
            }
        }
        solve(1, false);
        assertWhole();
    }

    private void assertWhole() throws IOException {
        assertThat(RunFiles.open(storage, output).manifest().count("cases")).isEqualTo(FILES);
        assertThat(storage.filesBelow(output.parent()))
                .as("answers, parts, manifest, summary, checksums and mark")
                .hasSize(FILES + 3 + 4);
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Stat file : storage.filesBelow(output)) {
            contents.put(
                    file.location().below(output),
                    file.name().endsWith(".ans") ? "at " + file.modified() : storage.readText(file.location()));
        }
        return contents;
    }
}
