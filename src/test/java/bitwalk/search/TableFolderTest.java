package bitwalk.search;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFolderTest {
    private static final int WORDS = 1000;

    @TempDir
    Path path;

    private TableFolder folder(int tables) {
        return new TableFolder(path, tables * (WORDS + 1L) * Long.BYTES);
    }

    private static LongBuffer table(long seed) {
        return LongBuffer.wrap(
                LongStream.range(0, WORDS).map(word -> Dice.mix(seed + word)).toArray());
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    @Test
    void aTableComesBackMappedAndOnlyForItsPurpose() {
        folder(1).store("a", "grid", List.of(table(1).slice(0, 10), table(1).slice(10, WORDS - 10)));
        assertThat(folder(1).load("a", "grid")).isEqualTo(table(1)).matches(LongBuffer::isDirect);
        assertThat(folder(1).load("a", "ring")).isNull();
        assertThat(folder(1).load("b", "grid")).isNull();
    }

    @Test
    void aDamagedTableCountsAsAbsentAndIsReplaced() throws IOException {
        folder(1).store("a", "", List.of(table(1)));
        Path file = path.resolve(files().get(0));
        byte[] sound = Files.readAllBytes(file);
        byte[] flipped = sound.clone();
        flipped[4321] ^= 1;
        for (byte[] damaged : List.of(
                flipped,
                new byte[0],
                new byte[sound.length],
                Arrays.copyOf(sound, sound.length - 8),
                Arrays.copyOf(sound, sound.length + 3))) {
            Files.write(file, damaged);
            assertThat(folder(1).load("a", "")).isNull();
        }
        folder(1).store("a", "", List.of(table(1)));
        assertThat(folder(1).load("a", "")).isEqualTo(table(1));
    }

    @Test
    void aFolderThatCannotBeWrittenKeepsNothing() throws IOException {
        TableFolder blocked =
                new TableFolder(Files.createFile(path.resolve("file")).resolve("tables"), 1 << 20);
        blocked.store("a", "", List.of(table(1)));
        assertThat(blocked.load("a", "")).isNull();
    }

    @Test
    void theTablesUsedLongestAgoMakeRoomAndOtherFilesStay() throws IOException {
        folder(2).store("a", "", List.of(table(1)));
        folder(2).store("b", "", List.of(table(2)));
        Files.writeString(path.resolve("notes.txt"), "mine");
        Files.writeString(path.resolve("killed.table-draft"), "half");
        for (String file : files()) {
            Files.setLastModifiedTime(path.resolve(file), FileTime.fromMillis(1000));
        }
        assertThat(folder(2).load("a", "")).isNotNull();
        folder(2).store("c", "", List.of(table(3)));
        folder(2).store("huge", "", List.of(table(4), table(5), table(6)));
        assertThat(files()).containsExactlyInAnyOrder("a.table", "c.table", "notes.txt");
    }

    @Test
    void writersAndReadersOfOneTableNeverSeeHalfOfIt() {
        IntStream.range(0, 200).parallel().forEach(turn -> {
            folder(100).store("a", "", List.of(table(1)));
            assertThat(folder(100).load("a", "")).isEqualTo(table(1));
        });
    }
}
