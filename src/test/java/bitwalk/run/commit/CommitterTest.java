package bitwalk.run.commit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.InlineCluster;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommitterTest {
    @TempDir
    Path folder;

    private Storage storage;

    @BeforeEach
    void mountFaultyFileSystems() {
        Configuration configuration = new Configuration();
        for (String scheme : List.of("faulty", "viewfs")) {
            configuration.set("fs." + scheme + ".impl", FaultyFileSystem.class.getName());
        }
        storage = new Storage(configuration);
    }

    @AfterEach
    void resetFileSystems() {
        FaultyFileSystem.reset();
    }

    private Committer lock(Location output, Takeover takeover) throws IOException {
        Committer run = Committer.at(storage, output, Mover.on(storage));
        run.lock(takeover);
        return run;
    }

    private Committer begin(Location output, boolean breakLock) throws IOException {
        Committer run = lock(output, new Takeover(breakLock, null));
        run.keepWork(false);
        run.beginRun("key", false);
        return run;
    }

    private void writeRun(Location output, String content) throws IOException {
        try (Committer run = begin(output, false)) {
            storage.writeText(run.draft().child("part-00000.parquet"), content);
            storage.writeText(run.draft().child("part-00001.parquet"), content);
            ObjectNode manifest = new ObjectMapper()
                    .createObjectNode()
                    .put("program", "bitwalk")
                    .put("format_version", 1)
                    .put("parts", 2);
            Inventory.of(storage, run.draft(), Inventory.filesOf(storage, run.draft()))
                    .names()
                    .forEach(manifest.putObject("inventory")::put);
            storage.writeText(run.draft().child(RunFiles.MANIFEST), manifest.toString());
            run.publishRun(List.of());
        }
    }

    /** From the chosen operation on, nothing more reaches the disk, as when the driver is killed just there. */
    @ParameterizedTest
    @ValueSource(strings = {"viewfs", "faulty"})
    void aKillAtAnyStepLeavesTheOldRunOrTheNew(String scheme) throws IOException {
        Set<String> survivors = new HashSet<>();
        boolean killed = true;
        for (int steps = 0; killed; steps++) {
            Path parent = folder.resolve(scheme + steps);
            Location output = storage.locate(scheme + ":" + parent + "/run");
            writeRun(output, "old");
            AtomicInteger left = new AtomicInteger(steps);
            FaultyFileSystem.setHook((operation, path) -> {
                if (!Set.of("open", "list", "write").contains(operation) && left.getAndDecrement() <= 0) {
                    throw new IOException("killed");
                }
            });
            killed = org.assertj.core.api.Assertions.catchIOException(() -> writeRun(output, "new")) != null;
            FaultyFileSystem.reset();
            // The lock names this JVM, which lives on.
            Files.deleteIfExists(parent.resolve(".run.bitwalk-lock"));
            Committer.restoreIfInterrupted(storage, output);
            Set<String> contents = new HashSet<>();
            for (Stat part : RunFiles.open(storage, output).parts()) {
                contents.add(storage.readText(part.location()));
            }
            assertThat(contents).as("after %d steps", steps).hasSize(1);
            survivors.addAll(contents);
            writeRun(output, "next");
            assertThat(Folder.names(parent)).containsExactly("run");
        }
        assertThat(survivors).containsExactlyInAnyOrder("old", "new");
    }

    @Test
    void aLiveOwnersLockHoldsEvenAgainstBreakLock() throws IOException {
        Location output = Location.local(folder.resolve("run"));
        try (Committer first = begin(output, false)) {
            assertThatThrownBy(() -> begin(output, true))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("another run");
            assertThat(storage.exists(first.draft())).isTrue();
        }
    }

    @Test
    void aLockFromAnotherMachineNeedsBreakLockAndItsOwnerThenCannotPublish() throws IOException {
        Location output = Location.local(folder.resolve("run"));
        try (Committer first = begin(output, false)) {
            Folder.write(folder, ".run.bitwalk-lock", "elsewhere\n1\n1\ntoken\n");
            assertThatThrownBy(() -> begin(output, false)).hasMessageContaining("--break-lock");
            begin(output, true).close();
            assertThatThrownBy(() -> first.publishRun(List.of())).hasMessageContaining("broken the lock");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunBehindALinkIsPutBackAfterAKill(boolean byWriter) throws IOException {
        Path real = folder.resolve("disk/run");
        writeRun(Location.local(real), "old");
        Location link = Location.local(Files.createSymbolicLink(folder.resolve("link"), Path.of("disk/run")));
        Files.move(real, real.resolveSibling(".run.bitwalk-old"));

        if (byWriter) {
            begin(link, false).close();
        } else {
            assertThatThrownBy(() -> RunFiles.open(storage, link))
                    .as("opening changes nothing")
                    .isInstanceOf(RefusedException.class);
            Committer.restoreIfInterrupted(storage, link);
        }
        assertThat(Folder.names(real.getParent())).containsExactly("run");
        assertThat(real.resolve("part-00000.parquet")).hasContent("old");
    }

    @Test
    void onlyItsOwnApplicationTakesOverTheLockOfAYarnAttempt() throws IOException {
        Location output = Location.local(folder.resolve("run"));
        IOFunction<String, Committer> attempt = application -> lock(output, new Takeover(false, application));
        try (Committer first = attempt.apply("application_1_1")) {
            assertThatThrownBy(() -> attempt.apply("application_1_11")).hasMessageContaining("another run");
            attempt.apply("application_1_1").close();
            assertThatThrownBy(() -> first.publishRun(List.of())).hasMessageContaining("broken the lock");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"viewfs", "faulty"})
    void aNewTableReplacesNothing(String scheme) throws IOException {
        try (Committer table =
                Committer.at(storage, storage.locate(scheme + ":" + folder + "/new.csv"), Mover.on(storage))) {
            table.beginTable(Takeover.NONE, false);
            storage.writeText(table.draft(), "ours");
            Path theirs = Folder.write(folder, "new.csv", "theirs");
            assertThatThrownBy(() -> table.publishTable(new InlineCluster(storage, 1)))
                    .hasMessageContaining("something else has taken");
            assertThat(theirs).hasContent("theirs");

            Files.delete(theirs);
            table.publishTable(new InlineCluster(storage, 1));
        }
        assertThat(Folder.contents(folder)).isEqualTo(Map.of("new.csv", "ours"));
    }

    @Test
    void aTableLeavesAloneWhatLooksLikeAnUnfinishedRun() throws IOException {
        Folder.write(folder, "new/" + RunFiles.UNFINISHED, "");
        Path data = Folder.write(folder, "new/a.csv", "theirs");
        try (Committer table = Committer.at(storage, storage.locate("faulty:" + folder + "/new"), Mover.on(storage))) {
            table.beginTable(Takeover.NONE, false);
            assertThat(table.isFree()).isFalse();
        }
        assertThat(data).hasContent("theirs");
    }
}
