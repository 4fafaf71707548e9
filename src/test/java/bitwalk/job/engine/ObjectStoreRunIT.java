package bitwalk.job.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.input.ReadOptions;
import bitwalk.job.RunFilesSink;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Takeover;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.run.summary.Tally;
import bitwalk.solve.CaseSolver;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import bitwalk.testing.Requests;
import bitwalk.testing.S3Server;
import bitwalk.work.States;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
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

    /** What a test does between the steps of a job. {@code tasks} runs the job's tasks. */
    private interface Meddling {
        States around(IOSupplier<States> tasks, Draft draft, Pipeline pipeline) throws IOException;
    }

    @com.google.errorprone.annotations.CanIgnoreReturnValue
    private Outcome solve(int attempts, boolean resume, Takeover takeover, Meddling meddling) throws IOException {
        Inputs inputs = InputFinder.find(storage, Selection.of(List.of("file:" + set), null), AnswerFileUse.IGNORED);
        Schedule schedule = new Schedule() {
            @Override
            public States run(Draft draft, Pipeline pipeline) throws IOException {
                return meddling.around(() -> new AllAtOnce().run(draft, pipeline), draft, pipeline);
            }

            @Override
            public Source.Unit unit() {
                return Source.Unit.CASE;
            }
        };
        return new Job(
                        "solve",
                        Map.of(),
                        new FileSource(inputs.files(), List.of(), ReadOptions.DEFAULT)::split,
                        Judges.NONE,
                        List.of(RunFilesSink.OF_INPUTS),
                        schedule)
                .run(new InlineCluster(storage, attempts), Requests.textRun(output, 3, resume, takeover));
    }

    @com.google.errorprone.annotations.CanIgnoreReturnValue
    private Outcome solve(int attempts, boolean resume) throws IOException {
        return solve(attempts, resume, Takeover.NONE, (tasks, draft, pipeline) -> tasks.get());
    }

    private void dieAfterTasks(IOConsumer<Draft> last, List<States> results) {
        assertThatThrownBy(() -> solve(1, false, Takeover.NONE, (tasks, draft, pipeline) -> {
                    results.add(tasks.get());
                    last.accept(draft);
                    throw new IOException("killed");
                }))
                .hasMessage("killed");
    }

    /** Runs the first task once more, and lets it write more files. */
    private static void attemptAgain(Draft draft, Pipeline pipeline, IOConsumer<TaskAttempt> more) throws IOException {
        Task task = draft.planner().pack(draft.catalog().splits(), 0).get(0);
        draft.journaledTasks().run(task.number(), ((InlineCluster) draft.cluster()).worker(), attempt -> {
            more.accept(attempt);
            pipeline.run(task, attempt, CaseSolver.tuned(Cases.ample()));
        });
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
        dieAfterTasks(draft -> {}, new ArrayList<>());
        assertThat(contents()).isEqualTo(earlier);
        // The count includes requests that the client has repeated.
        assertThat(server.requestsOf(() -> solve(1, true)).get("CopyObject"))
                .isBetween((long) earlier.size(), 3L * earlier.size() / 2);
        assertThat(contents()).containsOnlyKeys(earlier.keySet()).isNotEqualTo(earlier);
        assertWhole();
    }

    @Test
    void aLosingAttemptChangesNothingAfterSuccess() throws IOException {
        solve(2, false, Takeover.NONE, (tasks, draft, pipeline) -> {
            // The work folder still stands then, so this attempt goes through every step.
            draft.afterPublishing(() -> {
                Map<String, String> published = contents();
                attemptAgain(draft, pipeline, attempt -> {});
                assertThat(contents()).containsKey(RunFiles.SUCCESS).isEqualTo(published);
            });
            return tasks.get();
        });
        assertWhole();
    }

    @Test
    void theCountsAreThoseOfTheAttemptWhosePartIsThere() throws IOException {
        List<States> first = new ArrayList<>();
        // As if two tasks had died between their part and their record.
        dieAfterTasks(
                draft -> {
                    storage.delete(draft.journal().folder().child("task-0"));
                    storage.delete(draft.journal().folder().child("task-1"));
                },
                first);
        assertThatThrownBy(() -> RunFiles.open(storage, output)).hasMessageEndingWith("is an unfinished run");

        Outcome outcome = solve(1, true);
        assertThat(RunFiles.open(storage, output).manifest().count("kept_tasks"))
                .isEqualTo(1);
        assertThat(outcome.tally().solveNanos().max())
                .isEqualTo(first.get(0).of(new Tally()).solveNanos().max());
        assertWhole();
    }

    @Test
    void filesThatOnlyALosingAttemptWroteAreDropped() throws IOException {
        solve(1, false, Takeover.NONE, (tasks, draft, pipeline) -> {
            States states = tasks.get();
            attemptAgain(
                    draft,
                    pipeline,
                    attempt -> storage.writeText(attempt.files().child("answers/just-in-time.ans"), "2"));
            assertThat(storage.exists(output.child("answers/just-in-time.ans"))).isTrue();
            return states;
        });
        assertWhole();
    }

    @Test
    void twoRunsDoNotMix() throws IOException {
        Takeover application = new Takeover(false, "application_1_1");
        assertThatThrownBy(() -> solve(1, false, application, (first, firstDraft, firstPipeline) -> {
                    assertThatThrownBy(() -> solve(1, false)).hasMessageContaining("another run");
                    solve(1, false, application, (second, draft, pipeline) -> {
                        assertThatThrownBy(first::get).hasMessageContaining("can't see the folder");
                        storage.writeText(output.child("answers/late.ans"), "from a task of the first");
                        return second.get();
                    });
                    return first.get();
                }))
                .hasMessageContaining("something else has changed");
        solve(1, false);
        assertWhole();
    }

    private void assertWhole() throws IOException {
        assertThat(RunFiles.open(storage, output).manifest().count("cases")).isEqualTo(FILES);
        assertThat(storage.on(output.parent()).filesBelow(output.parent()))
                .as("answers, parts, manifest, summary, checksums and mark")
                .hasSize(FILES + 3 + 4);
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Stat file : storage.on(output).filesBelow(output)) {
            contents.put(
                    file.location().below(output),
                    file.name().endsWith(".ans") ? "at " + file.modified() : storage.readText(file.location()));
        }
        return contents;
    }
}
