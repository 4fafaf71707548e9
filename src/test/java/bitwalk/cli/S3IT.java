package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.cli.host.StoreSettings;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Selection;
import bitwalk.storage.Blob;
import bitwalk.storage.ChangedException;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import bitwalk.testing.S3Server;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading from a real S3 server, what that costs in requests, and how the connector and the keys get to where they are needed. */
@EnabledIfEnvironmentVariable(named = "BITWALK_TEST_MINIO", matches = ".+")
class S3IT extends RunTestBase {
    private static final int PART = 5 << 20;

    private static S3Server server;
    private static Configuration configuration;

    private final Storage storage = new Storage(configuration);

    @BeforeAll
    static void start(@TempDir Path drive) throws Exception {
        server = new S3Server(drive);
        configuration = server.configuration();
        configuration.setInt("fs.s3a.multipart.size", PART);
        StoreSettings.complete(configuration, Map.of());
        put("small/a.in", Cases.HIKE);
        put("small/a.ans", Cases.HIKE_ANSWERS);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static void put(String key, String text) throws IOException {
        put(key, text.getBytes(UTF_8));
    }

    private static void put(String key, byte[] content) throws IOException {
        assertThat(new Storage(configuration)
                        .on(server.location(key))
                        .putIfAbsent(server.location(key), out -> out.write(content)))
                .isTrue();
    }

    private static byte[] noise(int length, int seed) {
        byte[] bytes = new byte[length];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    private Blob blob(String key) throws IOException {
        return Blob.of(storage.stat(server.location(key)));
    }

    private static byte[] read(Storage storage, Blob blob) throws IOException {
        try (InputStream in = blob.open(storage)) {
            byte[] content = in.readAllBytes();
            blob.checkUnchanged(storage);
            return content;
        }
    }

    private Inputs find(List<String> keys) throws IOException {
        return InputFinder.find(
                storage, Selection.of(keys.stream().map(server::url).toList(), null), AnswerFileUse.READ);
    }

    /** The requests that it takes to find the inputs, which must be so many. */
    private long requestsToFind(int inputs, List<String> keys) throws Exception {
        return total(server.requestsOf(() -> {
            Inputs found = find(keys);
            return assertThat(found.files().size() + found.tables().size()).isEqualTo(inputs);
        }));
    }

    private static long total(Map<String, Long> requests) {
        return requests.values().stream().mapToLong(count -> count).sum();
    }

    @Test
    void aSmallPutIsOneRequestAndReplacesNothing() throws Exception {
        Location file = server.location("put/small");
        assertThat(storage.on(file).putsAtomically(file)).isTrue();
        assertThat(server.requestsOf(() -> storage.on(file).putIfAbsent(file, out -> out.write('1'))))
                .isEqualTo(Map.of("PutObject", 1L));
        assertThat(storage.on(file).putIfAbsent(file, out -> out.write('2'))).isFalse();
        assertThat(storage.readText(file)).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 2 * PART + 1})
    void ofTwoOverlappingPutsOneWins(int length) throws Exception {
        Location file = server.location("put/race-" + length);
        CyclicBarrier written = new CyclicBarrier(2);
        List<Boolean> won = new ArrayList<>();
        Map<String, Long> requests = server.requestsOf(() -> won.addAll(new IoThreads(2, "racing", Feedback.NONE)
                .map(
                        List.of(0, 1),
                        writer -> storage.on(file).putIfAbsent(file, out -> {
                            out.write(noise(length, writer));
                            try {
                                written.await(1, TimeUnit.MINUTES);
                            } catch (Exception e) {
                                throw new IOException(e);
                            }
                        }))));
        assertThat(won).containsExactlyInAnyOrder(true, false);
        assertThat(read(storage, Blob.of(storage.stat(file)))).isEqualTo(noise(length, won.indexOf(true)));
        assertThat(requests.getOrDefault("NewMultipartUpload", 0L)).isEqualTo(length > PART ? 2 : 0);
        assertThat(unfinishedUploads()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 2 * PART + 1})
    void aFailedPutLeavesNothing(int length) throws Exception {
        Location file = server.location("failed/" + length);
        assertThatThrownBy(() -> storage.on(file).putIfAbsent(file, out -> {
                    try (out) {
                        out.write(noise(length, 0));
                        throw new IOException("planted");
                    }
                }))
                .hasMessage("planted");
        assertThat(storage.exists(file.parent())).isFalse();
        assertThat(unfinishedUploads()).isEmpty();
    }

    /** Parts that nobody completes or aborts are invisible, and are paid for. */
    private static List<?> unfinishedUploads() throws Exception {
        // By reflection, since the connector is absent when the quick tests are compiled.
        Object fileSystem = new org.apache.hadoop.fs.Path(server.url("")).getFileSystem(configuration);
        return (List<?>) fileSystem
                .getClass()
                .getMethod("listMultipartUploads", String.class)
                .invoke(fileSystem, "");
    }

    @Test
    void oddKeysAreTakenLiterally() throws Exception {
        List<String> names = List.of(
                "a b", "end ", "a+b", "100%", "%41", "a:b", "c:d/e", "q?x=1&y", "#1", "[x]{y}*", "入力/é", "a\\b",
                "_x/.y");
        for (String name : names) {
            put("odd/" + name, name);
        }
        Location top = server.location("odd");
        List<Stat> files = new ArrayList<>();
        assertThat(server.requestsOf(() -> files.addAll(storage.on(top).filesBelow(top))))
                .isEqualTo(Map.of("ListObjectsV2", 1L));
        assertThat(files).map(file -> file.location().below(top)).containsExactlyInAnyOrderElementsOf(names);
        for (Stat file : files) {
            assertThat(read(storage, Blob.of(file)))
                    .asString(UTF_8)
                    .isEqualTo(file.location().below(top));
            assertThat(storage.list(file.location().parent())).contains(file);
        }
    }

    @Test
    void aListedFileTakesOneGetAndOneHeadAndAChangeIsNoticed() throws Exception {
        put("change/a", "old");
        Blob listed = Blob.of(storage.list(server.location("change")).get(0));
        assertThat(server.requestsOf(() -> read(storage, listed))).isEqualTo(Map.of("GetObject", 1L, "HeadObject", 1L));
        assertThat(server.requestsOf(() -> listed.openStored(storage, 3).read()))
                .isEmpty();

        storage.delete(listed.file().location());
        assertThatThrownBy(() -> listed.open(storage)).isInstanceOf(FileNotFoundException.class);
        put("change/a", "longer");
        assertThatThrownBy(() -> read(storage, listed)).isInstanceOf(ChangedException.class);
        assertThatThrownBy(() -> read(storage, new Blob(listed.file(), 1, 1, null)))
                .isInstanceOf(ChangedException.class);
    }

    @Test
    void rangesOfALargeObjectAreRightAndCheap() throws Exception {
        byte[] content = noise(30 << 20, 1);
        put("large", content);
        Blob large = blob("large");
        long sent = server.bytesSent();
        try (InputStream in = large.openStored(storage, 1000)) {
            assertThat(in.readNBytes(100)).isEqualTo(Arrays.copyOfRange(content, 1000, 1100));
        }
        assertThat(server.bytesSent() - sent).isLessThan(100_000);
        assertThat(server.requestsOf(() -> assertThat(read(storage, large)).isEqualTo(content)))
                .containsEntry("GetObject", 4L);

        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            int length = random.nextInt(1 << random.nextInt(23));
            int offset = i % 10 == 0 ? content.length - length : random.nextInt(content.length - length);
            assertThat(read(storage, new Blob(large.file(), offset, length, null)))
                    .isEqualTo(Arrays.copyOfRange(content, offset, offset + length));
        }
    }

    @Test
    void theEntriesOfAZipShareTheirRequests() throws Exception {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.setComment("x".repeat(1000));
            for (int i = 0; i < 2000; i++) {
                out.putNextEntry(new ZipEntry(i + ".in"));
                out.write(noise(6000, i));
            }
        }
        put("many.zip", zip.toByteArray());
        assertThat(requestsToFind(2000, List.of("many.zip"))).isLessThan(50);

        List<InputFile> files = find(List.of("many.zip")).files();
        Storage ofTask = new Storage(configuration);
        assertThat(total(server.requestsOf(() -> {
                    for (int i = 0; i < files.size(); i++) {
                        assertThat(read(ofTask, files.get(i).blob())).isEqualTo(noise(6000, i));
                    }
                    return null;
                })))
                .isLessThan(30);
    }

    @Test
    void findingTakesOneRequestForEachFolderAndNoneForAFile() throws Exception {
        int count = 60;
        for (int i = 0; i < count; i++) {
            put("tree/in/" + i + "/deep/a.in", Cases.HIKE);
            put("flat/" + i + ".csv", "input\nx\n");
        }
        put("tree/out/0/deep/a.ans", Cases.HIKE_ANSWERS);
        int fixed = 30;
        // Beside an "in" that is named, the usual names of answer folders are tried once.
        int probes = 50;
        assertThat(requestsToFind(count, List.of("tree"))).isLessThan(2 * count + fixed);
        assertThat(requestsToFind(count, List.of("tree/in"))).isLessThan(2 * count + fixed + probes);
        assertThat(requestsToFind(count, List.of("tree/in/*/*/a.in"))).isLessThan(2 * count + fixed + probes);
        // Each folder above a table is asked for the four kinds of log.
        int logs = 2 * 4 * 2;
        assertThat(requestsToFind(count, List.of("flat/*.csv"))).isLessThan(fixed + logs);
        List<String> named =
                IntStream.range(0, count).mapToObj(i -> "flat/" + i + ".csv").toList();
        assertThat(requestsToFind(count, named)).isLessThan(fixed + logs);
        assertThat(find(List.of("tree/in")).files())
                .filteredOn(file -> file.stored() != null)
                .map(InputFile::name)
                .containsExactly("0/deep/a.in");
    }

    @Test
    void aTextRunOfSmallFilesTakesAtMostFiveRequestsAFile() throws Exception {
        int files = 400;
        for (int i = 0; i < files; i++) {
            put("many/" + i + ".in", Cases.PUZZLE);
        }
        Map<String, Long> requests = server.requestsOf(() -> Cli.run(
                        "solve",
                        server.url("many"),
                        "--format",
                        "text",
                        "-o",
                        server.url("runs/many"),
                        server.options())
                .expect(0));
        assertThat(total(requests)).as("%s", requests).isLessThanOrEqualTo(5L * files);
        assertThat(requests).doesNotContainKey("CopyObject");
        assertThat(storage.on(server.location("runs/many/answers")).filesBelow(server.location("runs/many/answers")))
                .hasSize(files);
    }

    @Test
    void theRightToOnePrefixIsEnoughToReadIt() throws Exception {
        put("team/in/a.in", Cases.PUZZLE);
        put("team/in/a.ans", "2\n");
        put("team/in/table/t.csv", "input,output\n\"" + Cases.PUZZLE + "\",2\n");
        List<String> options =
                Child.words(server.optionsLimitedTo("team/in"), "--conf=spark.hadoop.fs.s3a.impl.disable.cache=true");
        for (String input : List.of("team/in", "team/in/a.in", "team/in/*.in", "team/in/table")) {
            assertThat(bitwalk("check", server.url(input), options).expect(0).out())
                    .contains("1 AC");
        }
        assertThat(bitwalk("check", server.url("small"), options).expect(2).err())
                .contains("permission denied");
    }

    @Test
    void aParquetTableIsRegeneratedOnTheStore() throws Exception {
        bitwalk("generate", "puzzle", "--count", 20, "--partitions", 1).expect(0);
        put("table/a/t.parquet", Files.readAllBytes(run.resolve("part-00000.parquet")));
        List<String> options = Child.words(
                "--output-column", "again", "-o", server.url("runs/table"), "--overwrite", server.options());
        Cli.run("regenerate", server.url("table"), server.url("new-table"), options)
                .expect(0);
        assertThat(Cli.run("check", server.url("new-table"), options).expect(0).out())
                .contains("20 AC");
    }

    @Test
    void theLauncherFetchesTheConnectorAndKeepsNoSecret() throws Exception {
        Files.deleteIfExists(Child.HOME.resolve("target/s3.classpath"));
        List<Object> check = List.of(Child.LAUNCHER, "check", server.url("small"), "--output");
        Outcome first = Child.run(folder, server.environment(), Child.words(check), run, server.options())
                .expect(0);
        assertThat(first.err()).contains("fetching the s3 connector");
        assertThat(first.out()).contains("2 AC");
        assertThat(first + " " + Folder.contents(run)).doesNotContain(S3Server.SECRET_KEY, S3Server.ACCESS_KEY);

        Map<String, String> wrong = new HashMap<>(server.environmentWithKeys());
        wrong.put("AWS_SECRET_ACCESS_KEY", "hunter2hunter2");
        assertThat(Child.run(folder, wrong, Child.words(check), "refused", server.optionsWithoutKeys())
                        .expect(2)
                        .err())
                .contains("permission denied")
                .doesNotContain("fetching", "hunter2");
    }

    /** The workers are started without the keys and without the connector. */
    @Test
    void executorsGetTheConnectorAndTheEnvironmentsKeys() throws Exception {
        Map<String, String> cluster = new HashMap<>(server.environment());
        cluster.putAll(
                Map.of("BITWALK_CLUSTER_DIR", folder.resolve("cluster").toString(), "BITWALK_CLUSTER_PORT", "0"));
        Path script = Child.HOME.resolve("scripts/cluster");
        try {
            String master =
                    Child.run(folder, cluster, script, "start").expect(0).out().strip();
            write("b.in", Cases.HIKE);
            write("b.ans", Cases.HIKE_ANSWERS);
            Outcome checked = Child.run(
                    folder,
                    server.environmentWithKeys(),
                    List.of(Child.LAUNCHER, "check", server.url("small"), set, "-o", server.url("runs/cluster")),
                    List.of("--master", master, "--conf", "spark.cores.max=2", "--conf", "spark.executor.cores=2"),
                    List.of("--conf", "spark.driver.host=127.0.0.1"),
                    server.optionsWithoutKeys());
            assertThat(checked.expect(0).out()).contains("4 AC");
        } finally {
            Child.run(folder, cluster, script, "stop").expect(0);
        }
        assertThat(storage.exists(server.location("runs/cluster/_SUCCESS"))).isTrue();
    }

    @Test
    void withoutACheckoutTheConnectorIsNamedAndJarsAddsIt() throws Exception {
        Path lib = Files.createDirectories(folder.resolve("unpacked/lib"));
        Files.createSymbolicLink(lib.resolve("bitwalk.jar"), Child.JAR);
        Files.createSymbolicLink(lib.resolve("spark"), Child.HOME.resolve("target/jars"));
        Child.run(Child.HOME, Map.of(), "cp", "-R", "scripts", "conf", lib.getParent())
                .expect(0);
        Path cache = folder.resolve("cache");
        Map<String, String> environment = new HashMap<>(server.environment());
        environment.putAll(Map.of("BITWALK_CDS", "", "XDG_CACHE_HOME", cache.toString()));
        List<String> solve =
                Child.words(lib.resolveSibling("scripts/bitwalk"), "solve", server.url("small"), server.options());

        assertThat(Child.run(folder, environment, solve).expect(2).err())
                .contains("the S3 connector is missing", "--jars", "hadoop-aws")
                .hasLineCount(1);
        Child.until(
                "the class archive is made",
                () -> Files.exists(cache.resolve("bitwalk"))
                        && String.join(" ", Folder.names(cache.resolve("bitwalk")))
                                .matches("\\S+\\.jsa"));
        assertThat(Child.run(folder, environment, solve, "--jars=absent.jar")
                        .expect(2)
                        .err())
                .contains("--jars absent.jar is no file");

        String jars = Stream.of(System.getProperty("java.class.path").split(":", -1))
                .filter(jar -> jar.matches(".*/(hadoop-aws|bundle|analyticsaccelerator-s3)-[\\d.]+jar"))
                .collect(java.util.stream.Collectors.joining(","));
        environment.put("BITWALK_JAVA_OPTS", "-Xlog:class+load:file=classes.log");
        assertThat(Child.run(folder, environment, solve, "--jars", jars)
                        .expect(0)
                        .out())
                .startsWith("Cases:     2 in 1 file");
        assertThat(folder.resolve("classes.log"))
                .content(UTF_8)
                .contains("org.apache.spark.SparkContext source: shared objects file");
    }

    @Test
    void sparkSubmitSaysWhichConnectorItLacks() throws Exception {
        String homes = System.getenv("BITWALK_TEST_SPARK_HOMES");
        assumeTrue(homes != null, "needs BITWALK_TEST_SPARK_HOMES");
        String home = homes.split(":", -1)[0];
        Map<String, String> environment = new HashMap<>(server.environment());
        environment.put("SPARK_HOME", home);
        List<String> submit = Child.words(
                "bash", home + "/bin/spark-submit", server.options(), Child.JAR, "solve", server.url("small"));
        assertThat(Child.run(folder, environment, submit).expect(2).err())
                .containsPattern("--packages org.apache.hadoop:hadoop-aws:3\\.\\d");
        assertThat(Child.run(folder, environment, submit, "--jars", Child.JAR)
                        .expect(2)
                        .err())
                .contains("give spark-submit its own --jars");
    }
}
