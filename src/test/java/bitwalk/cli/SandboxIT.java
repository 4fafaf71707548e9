package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Careless programs, which reach for files and a listener that this test has set up. It needs bubblewrap. */
class SandboxIT extends RunTestBase {
    private Path home;
    private Path solutions;

    @BeforeEach
    void writeTests() throws IOException {
        for (int i = 0; i < 4; i++) {
            write(i + ".in", "0\n1 2 3 4 5 6 7 8\n");
        }
        home = folder.resolve("home");
        solutions = home.resolve("solutions");
        Folder.write(home, ".cloud/credentials", "hunter2");
    }

    /** It is right only if the shell command fails. */
    private void rightUnless(String name, String command) throws IOException {
        Path file = Folder.write(
                solutions,
                name,
                "#!/bin/sh\nif (" + command + ") >/dev/null 2>&1; then echo escaped; else echo 0; fi\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Outcome stress(Object... options) throws Exception {
        return Child.run(
                folder,
                Map.of("HOME", home.toString(), "PATH", home + "/tools/bin:" + System.getenv("PATH")),
                Child.java("."),
                Main.class.getName(),
                List.of("stress", "puzzle", "--input", set, "--solution", solutions, "--no-shrink", "--partitions", 1),
                List.of("--format", "text", "-o", run, "--overwrite"),
                Child.words(options));
    }

    @Test
    void aSolutionReachesNothingThatItWouldWithoutTheSandbox() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            rightUnless(
                    "network",
                    "python3 -c 'import socket; socket.create_connection((\"127.0.0.1\", " + listener.getLocalPort()
                            + "))'");
            rightUnless("processes", "test -e /proc/" + ProcessHandle.current().pid());
            rightUnless("reads-home", "cat ~/.cloud/credentials");
            rightUnless("reads-tests", "cat " + set + "/0.in");
            rightUnless("writes", "touch ~/left || touch " + folder + "/left");

            assertThat(stress("--sandbox", "required").expect(0).out()).contains("20 AC", "Sandbox:   bubblewrap");
            assertThat(Folder.manifest(run).path("standings").path("sandboxed").asBoolean())
                    .isTrue();
            assertThat(home.resolve("left")).doesNotExist();

            assertThat(stress("--sandbox", "off").expect(1).out()).contains("Verdicts:  20 WA");
            assertThat(Folder.manifest(run).path("standings").path("sandboxed").asBoolean())
                    .isFalse();
        }
    }

    @Test
    void byDefaultAProcessHasItsToolchainItsOwnScratchFilesAndItsOwnFigures() throws Exception {
        Folder.write(home, "tools/lib/answer", "0");
        assertThat(Folder.write(home, "tools/bin/tool", "#!/bin/sh\ncat ~/tools/lib/answer\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        rightUnless("toolchain", "! tool");
        rightUnless("scratch", "! mkdir left /tmp/left /dev/shm/left \"$0.left\"");
        Folder.write(solutions, "deep.c", """
                #include <stdio.h>
                int dive(int depth) { volatile char frame[1024] = {1}; return depth ? dive(depth - 1) * frame[0] : 0; }
                int main() { printf("%d", dive(60000)); }
                """);
        Folder.write(
                solutions,
                "Plain.java",
                "class Plain { public static void main(String[] a) { System.out.print(0); } }");

        assertThat(stress().expect(0).out()).contains("16 AC", "Sandbox:   bubblewrap");
        assertThat(Folder.rows(run)).allSatisfy(row -> {
            switch (row.text(Column.SOLUTION)) {
                case "deep.c" -> assertThat(row.number(Column.PEAK_BYTES)).isBetween(55L << 20, 80L << 20);
                case "scratch" -> assertThat(row.number(Column.PEAK_BYTES)).isLessThan(8L << 20);
                default -> assertThat(row.number(Column.CPU_NS)).isPositive();
            }
        });
        assertThat(stress("--memory-limit", 30, "--max-failures", 9).expect(1).out())
                .contains("deep.c: FAILED; 4 MLE");
    }

    @Test
    void aCompilerCannotQuoteTheHomeFolderAndLimitsStopASandboxedProgram() throws Exception {
        Folder.write(solutions, "quotes.c", "#include \"../.cloud/credentials\"\n");
        rightUnless("spins", "while :; do :; done");

        assertThat(stress("--cpu-limit", 0.2).expect(1).out()).contains("4 TLE, 1 CE", "0.2 s of processor time");
        assertThat(Folder.contents(run).toString()).doesNotContain("hunter2");
    }

    /** As in a container, the output is a volume, and the folder above it can't be written. */
    @Test
    void anOutputMayBeAMountPoint() throws Exception {
        Path volume =
                Files.createDirectories(folder.resolve("volume/lost+found")).getParent();
        Path mounted = Files.createDirectories(folder.resolve("root/out put"));
        List<String> container = Child.words(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--ro-bind",
                mounted.getParent(),
                mounted.getParent(),
                "--bind",
                volume,
                mounted,
                Child.java("."),
                Main.class.getName());
        for (String format : List.of("text", "parquet", "text")) {
            Child.run(folder, Map.of(), container, "solve", set, "--format", format, "-o", mounted, "--overwrite")
                    .expect(0);
            assertThat(Folder.table(volume, Column.ANSWER)).containsExactly("0", "0", "0", "0");
            assertThat(Folder.names(volume)).contains("lost+found").noneMatch(name -> name.startsWith("."));
        }

        FileUtils.cleanDirectory(volume.toFile());
        Path table = Folder.write(folder, "table/a/t.csv", "input,output\n1 2 0 3,\n");
        Child.run(
                        folder,
                        Map.of(),
                        container,
                        "regenerate",
                        folder.resolve("table"),
                        mounted,
                        "--problem",
                        "board",
                        "-o",
                        run)
                .expect(0);
        assertThat(Folder.contents(volume))
                .isEqualTo(Map.of("a/t.csv", Files.readString(table).replace("3,", "3,\"1\n\"")));
    }
}
