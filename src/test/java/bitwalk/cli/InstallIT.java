package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.job.engine.Version;
import bitwalk.testing.Cases;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The launcher as a new user meets it. */
class InstallIT extends RunTestBase {
    static Stream<String> jdks() {
        return Stream.of(System.getProperty("java.home"), System.getenv("BITWALK_TEST_JDK_25"))
                .filter(Objects::nonNull);
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void aFreshCloneBuildsItselfAndStaysClean(String jdk) throws Exception {
        Path clone = folder.resolve("a path with blanks");
        Child.run(folder, Map.of(), "git", "clone", "--quiet", Child.HOME.toUri(), clone)
                .expect(0);
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a path with blanks/scripts/bitwalk"));
        Map<String, String> environment = Map.of("JAVA_HOME", jdk, "LC_ALL", "C");
        Folder.write(clone, "target/入力.in", Cases.PUZZLE);
        Outcome first = Child.run(clone, environment, link, "solve", "sample-data", "target/入力.in")
                .expect(0);
        assertThat(first.out()).startsWith("Cases:     83 in 11 files").containsPattern("Output: +runs/\\S+\n$");
        assertThat(first.err()).contains("building");
        assertThat(Child.run(clone, Map.of(), "git", "status", "--porcelain")
                        .expect(0)
                        .out())
                .isEmpty();

        Outcome second = Child.run(folder, environment, link, "generate", "puzzle", "--count", 100, "-o", "made")
                .expect(0);
        assertThat(second.err().lines()).allMatch(line -> line.contains("tasks done"));
        bitwalk("generate", "puzzle", "--count", 100).expect(0);
        assertThat(Folder.stableRows(folder.resolve("made"))).isEqualTo(Folder.stableRows(run));
    }

    @Test
    void theArchiveRunsAnywhereAndMakesItsClassArchiveInTheBackground() throws Exception {
        String name = "bitwalk-" + Version.number();
        Path archive = Child.HOME.resolve("target/" + name + ".tar.gz");
        assumeTrue(Files.exists(archive), "needs -Pdist");
        Child.run(folder, Map.of(), "tar", "xzf", archive).expect(0);
        Map<String, String> environment = Map.of(
                "BITWALK_CDS", "", "XDG_CACHE_HOME", folder.resolve("cache").toString());
        List<String> solve = List.of(folder + "/" + name + "/bin/bitwalk", "check", name + "/sample-data");
        try (Child one = new Child(folder, environment, solve);
                Child other = new Child(folder, environment, solve)) {
            one.await().expect(0);
            other.await().expect(0);
        }
        Path cache = folder.resolve("cache/bitwalk");
        Child.until(
                "the class archive is made",
                () -> Files.exists(cache)
                        && Folder.names(cache).size() == 1
                        && Folder.names(cache).get(0).endsWith(".jsa"));
        Map<String, String> logging = new HashMap<>(environment);
        logging.put("BITWALK_JAVA_OPTS", "-Xlog:class+load:file=classes.log");
        Child.run(folder, logging, solve).expect(0);
        assertThat(folder.resolve("classes.log"))
                .content(UTF_8)
                .contains("org.apache.spark.SparkContext source: shared objects file");

        Files.writeString(
                folder.resolve(name + "/conf/languages.conf"),
                "[Text]\nextensions = .txt\nbuild = no-such-compiler {main}\nrun = {folder}/program\n");
        Path text = Folder.write(folder, "a.txt", "");
        assertThat(Child.run(folder, environment, solve.get(0), "stress", "hike", "--count", 1, "--solution", text)
                        .expect(2)
                        .err())
                .contains("can't build a.txt: a program is missing", name + "/conf/languages.conf");
    }

    @Test
    void theSampleSolutionsDoAsTheirFoldersSay() throws Exception {
        Outcome outcome = Child.run(
                Child.HOME,
                Map.of(),
                Child.HOME.resolve("scripts/bitwalk"),
                List.of("stress", "hike", "--solution", "sample-data/solutions", "--count", 30),
                List.of("--max-failures", 1, "--no-shrink", "-o", run));
        assertThat(outcome.expect(0).out())
                .contains(
                        "4 solutions, all as expected",
                        "accepted/bfs.cpp: passed",
                        "time_limit_exceeded/list.cpp: caught",
                        "wrong_answer/compact.cpp: caught",
                        "wrong_answer/eager.cpp: caught");
    }

    @Test
    void aMissingOrOldToolGetsOneSentence() throws Exception {
        Path tools = Files.createDirectories(folder.resolve("tools"));
        Child.run(
                        tools,
                        Map.of(),
                        "sh",
                        "-c",
                        "for tool in bash dirname readlink; do ln -s \"$(command -v $tool)\" .; done; cp -R \"$0/scripts\" \"$0/pom.xml\" ..",
                        Child.HOME)
                .expect(0);
        Callable<String> complaint = () -> Child.run(
                        folder,
                        Map.of("PATH", tools.toString(), "JAVA_HOME", ""),
                        folder.resolve("scripts/bitwalk"),
                        "--help")
                .expect(2)
                .err();
        assertThat(complaint.call()).contains("Java is missing").hasLineCount(1);
        fake(tools, "java", "java version \"1.8.0_292\"");
        assertThat(complaint.call()).contains("Java 8 is too old").hasLineCount(1);
        fake(tools, "java", "openjdk version \"21.0.1\"");
        assertThat(complaint.call()).contains("Maven is missing").hasLineCount(1);
        fake(tools, "mvn", "Apache Maven 3.5.4");
        assertThat(complaint.call()).contains("Maven 3.5 is too old").hasLineCount(1);
    }

    @Test
    void theBenchmarkRunsAndNoticesAWrongPeer() throws Exception {
        Map<String, String> environment = new HashMap<>(Map.of("BITWALK_BENCHMARK_CASES", "100"));
        Path benchmark = Child.HOME.resolve("scripts/benchmark");
        assertThat(Child.run(folder, environment, benchmark, "hike:deep")
                        .expect(0)
                        .out())
                .containsSubsequence("answer / strong", "hike:deep");
        Path compiler = Folder.write(folder, "tools/g++", "#!/bin/sh\ncp /bin/cat \"$3\"\n");
        assertThat(compiler.toFile().setExecutable(true)).isTrue();
        environment.put("PATH", compiler.getParent() + ":" + System.getenv("PATH"));
        assertThat(Child.run(folder, environment, benchmark, "hike:deep")
                        .expect(2)
                        .err())
                .contains("answers differ");
    }

    private static void fake(Path tools, String name, String version) throws IOException {
        assertThat(Folder.write(tools, name, "#!/bin/sh\necho '" + version + "'\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }
}
