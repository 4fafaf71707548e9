package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that are cut off at one step after another, and then resumed. The commands borrow one Spark. */
class ResumeTest extends RunTestBase {
    private static final int CUTS_PER_COMMAND = 9;

    private static JavaSparkContext spark;

    private final Set<String> solvedParts = ConcurrentHashMap.newKeySet();

    @BeforeAll
    static void startSpark() {
        spark = new JavaSparkContext(new SparkConf()
                .setMaster("local[2]")
                .setAppName("resume")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.hadoop.fs.faulty.impl", FaultyFileSystem.class.getName())
                .set("spark.hadoop.fs.viewfs.impl", FaultyFileSystem.class.getName()));
    }

    @AfterAll
    static void stopSpark() {
        spark.stop();
    }

    @BeforeEach
    void writeInputs() throws IOException {
        write("files/long.in", Cases.PUZZLE.repeat(40));
        write("files/long.ans", "2\n".repeat(39) + "7\n");
        write("files/titled.in", "Sample 1\n" + Cases.HIKE);
        write("files/bad.in", "x");
        write("t.csv", "input,output\n" + ("\"" + Cases.PUZZLE + "\",9\n").repeat(30));
    }

    @AfterEach
    void mendFileSystem() {
        FaultyFileSystem.reset();
    }

    @ParameterizedTest
    @CsvSource({
        "viewfs, solve SET/files --format text",
        "faulty, check SET/files",
        "faulty, generate hike --count 12 --profile small --format text",
        "viewfs, regenerate SET/t.csv HOME/new.csv"
    })
    void aRunThatIsCutOffAnywhereEndsAsIfItNeverWas(String scheme, String command) throws IOException {
        Path whole = folder.resolve("whole");
        AtomicInteger steps = new AtomicInteger();
        FaultyFileSystem.setHook((operation, path) -> steps.addAndGet(changes(operation) ? 1 : 0));
        int status = run(scheme, command, whole).status();
        Set<Integer> kept = new HashSet<>();

        for (int cut = 1; cut <= CUTS_PER_COMMAND; cut++) {
            Path home = Files.createDirectory(folder.resolve("cut" + cut));
            cutOffAfter(steps.get() * cut / CUTS_PER_COMMAND - 6);
            run(scheme, command, home);
            Files.deleteIfExists(home.resolve(".run.bitwalk-lock"));
            Files.deleteIfExists(home.resolve(".new.csv.bitwalk-lock"));
            boolean published = Files.exists(home.resolve("run/_SUCCESS"));
            long finished = Folder.contents(home).keySet().stream()
                    .filter(name -> name.matches(".*/journal/task-\\d+"))
                    .count();

            noteSolvedParts();
            if (!published) {
                Outcome resumed = run(scheme, command, home, "--resume").expect(status);
                assertThat(solvedParts).as("only unfinished tasks run").hasSize(4 - (int) finished);
                assertThat(resumed.out().contains(finished + " of 4 tasks kept"))
                        .isEqualTo(finished > 0);
                assertThat(Folder.names(home)).isEqualTo(Folder.names(whole));
                kept.add((int) finished);
            }
            assertThat(outcomeIn(home)).as("after cut %d", cut).isEqualTo(outcomeIn(whole));
        }
        assertThat(kept).contains(0, 4);
    }

    @Test
    void aDividedSearchGoesOnFromItsLastRound() throws IOException {
        write("hard/boards.in", Cases.NEAR_BOARD + Cases.ENDLESS_BOARD + Cases.NEAR_BOARD);
        String command = "solve SET/hard --problem board --case-limit 8";
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.contains("/round-1")) {
                throw new IOException("killed");
            }
        });
        assertThat(run("viewfs", command, folder).expect(3).err()).contains("the searches so far are kept");

        Set<String> rounds = ConcurrentHashMap.newKeySet();
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.contains("/round-")) {
                rounds.add(path.replaceAll(".*/(round-\\d+).*", "$1"));
            }
        });
        run("viewfs", command, folder, "--resume").expect(1);
        assertThat(rounds).contains("round-1").doesNotContain("round-0");
        assertThat(table(Column.STATUS, Column.MOVES)).containsExactly("solved 1", "too_large null", "solved 1");
        assertThat(Folder.rows(run).get(1).text(Column.ERROR))
                .containsPattern("more than 8 s; a solution has at least \\d{3} moves");
    }

    @Test
    void aFileThatTookTheNewTablesPlaceIsNeverTakenForIt() throws IOException {
        Path theirs = folder.resolve("new.csv");
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("rename") && path.contains("assembled")) {
                Files.writeString(theirs, "theirs");
            }
        });
        String command = "regenerate SET/t.csv HOME/new.csv";

        assertThat(run("viewfs", command, folder).expect(3).err()).contains("something else has taken");
        assertThat(run("viewfs", command, folder, "--resume").expect(2).err()).contains("replaces no data set");
        assertThat(theirs).hasContent("theirs");
    }

    @Test
    void aFailureSaysHowToResumeAndARefusalKeepsTheWork() throws IOException {
        assertThat(interrupt().expect(3).err()).contains("run the same command with --resume");
        assertThat(run("viewfs", "solve SET/absent", folder).status()).isEqualTo(2);
        assertThat(run("viewfs", "solve SET/files", folder, "--resume", "--partitions=2")
                        .err())
                .contains("4 of 4 tasks are kept");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve SET/files --path",
                "solve SET/files --strict",
                "solve SET/files --case-limit 9",
                "check SET/files",
                "edit"
            })
    void workOfAnotherRunIsNeverKept(String change) throws IOException {
        interrupt();
        if (change.equals("edit")) {
            FileTime before = Files.getLastModifiedTime(set.resolve("files/bad.in"));
            Files.setLastModifiedTime(write("files/bad.in", "y"), before);
        }
        noteSolvedParts();
        assertThat(run("viewfs", change.replace("edit", "solve SET/files"), folder, "--resume")
                        .expect(1)
                        .err())
                .contains("other inputs, other settings or another version", "nothing is kept");
        assertThat(solvedParts).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"./gen --ship SET/gen", "SET/gen"})
    void aGeneratorsCasesAreKeptUnlessItOrAnOptionHasChanged(String generator) throws IOException {
        String script = "printf '1 1 1 1\\n%s\\n0\\n' ";
        String command = "generate hike --count 4 --format text --generator " + generator;
        assertThat(write("gen", script + "a").toFile().setExecutable(true)).isTrue();
        interrupt(command);
        assertThat(interrupt(command, "--resume").err()).contains("4 of 4 tasks are kept");
        assertThat(interrupt(command, "--resume", "--strict").err()).contains("nothing is kept");
        write("gen", script + "b");
        assertThat(run("viewfs", command, folder, "--resume", "--strict")
                        .expect(0)
                        .err())
                .contains("the generator now prints other cases");
        assertThat(Folder.contents(folder.resolve("run")).keySet())
                .filteredOn(name -> name.endsWith(".in"))
                .hasSize(4)
                .allSatisfy(
                        name -> assertThat(folder.resolve("run").resolve(name)).hasContent("1 1 1 1\nb\n0\n"));
    }

    @Test
    void resumeNeedsAnOutputAndIsNoOptionOfStress() {
        assertThat(Cli.run("solve", set, "--resume").expect(2).err()).contains("--resume needs the --output");
        assertThat(bitwalk("stress", "hike", "--count", 1, "--resume").expect(2).err())
                .contains("Unknown option");
    }

    private Outcome interrupt() {
        return interrupt("solve SET/files");
    }

    /** Fails a run after its last task. */
    private Outcome interrupt(String command, String... more) {
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.endsWith("_summary.txt")) {
                throw new IOException("No space left on device");
            }
        });
        Outcome failed = run("viewfs", command, folder, more);
        FaultyFileSystem.reset();
        return failed;
    }

    private Outcome run(String scheme, String command, Path home, String... more) {
        List<String> words = Stream.of(command.split(" ", -1))
                .map(word -> word.replace("SET", set.toString()).replace("HOME", scheme + ":" + home))
                .toList();
        List<String> partitions =
                String.join(" ", more).contains("--partitions") ? List.of() : List.of("--partitions=4");
        return Cli.run(words, "-o", scheme + ":" + home + "/run", partitions, List.of(more));
    }

    private static boolean changes(String operation) {
        return Set.of("create", "rename", "delete").contains(operation);
    }

    /** From then on nothing reaches the disk, as when the driver is killed. */
    private static void cutOffAfter(int steps) {
        AtomicInteger left = new AtomicInteger(steps);
        FaultyFileSystem.setHook((operation, path) -> {
            if (changes(operation) && left.getAndDecrement() <= 0) {
                throw new IOException("killed");
            }
        });
    }

    private void noteSolvedParts() {
        solvedParts.clear();
        FaultyFileSystem.setHook((operation, path) -> {
            if (operation.equals("create") && path.matches(".*/attempt-.*/part-\\d+\\.\\w+")) {
                solvedParts.add(path);
            }
        });
    }

    /** The rows, the counts, and every file that doesn't hold timings. */
    private static List<Object> outcomeIn(Path home) throws IOException {
        Map<String, String> files = Folder.contents(home);
        files.keySet()
                .removeIf(
                        name -> name.matches("\\..*|.*/(part-.*|_run.json|_checksums.json|_summary.txt|_UNFINISHED)"));
        ObjectNode counts = (ObjectNode) Folder.manifest(home.resolve("run")).get("counts");
        return List.of(Folder.stableRows(home.resolve("run")), counts.without("kept_tasks"), files);
    }
}
