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
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFolderTest {
    private static final int WORDS = 1000;
    private static final String A = "patterns-0123456789abcdef-5";
    private static final String B = "patterns-0123456789abcdef-6";
    private static final String C = "patterns-0123456789abcdef-7";
    private static final String D = "patterns-0123456789abcdef-8";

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
        folder(1).store(A, "grid", List.of(table(1).slice(0, 10), table(1).slice(10, WORDS - 10)));
        assertThat(folder(1).load(A, "grid")).isEqualTo(table(1)).matches(LongBuffer::isDirect);
        assertThat(folder(1).load(A, "ring")).isNull();
        assertThat(folder(1).load(B, "grid")).isNull();
    }

    @Test
    void aDamagedTableCountsAsAbsentAndIsReplaced() throws IOException {
        folder(1).store(A, "", List.of(table(1)));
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
            assertThat(folder(1).load(A, "")).isNull();
            assertThat(folder(1).has(A)).isFalse();
        }
        folder(1).store(A, "", List.of(table(1)));
        assertThat(folder(1).load(A, "")).isEqualTo(table(1));
    }

    @Test
    void aFolderThatCannotBeWrittenKeepsNothing() throws IOException {
        TableFolder blocked =
                new TableFolder(Files.createFile(path.resolve("file")).resolve("tables"), 1 << 20);
        blocked.store(A, "", List.of(table(1)));
        assertThat(blocked.load(A, "")).isNull();
    }

    @Test
    void theTablesUsedLongestAgoMakeRoomAndOtherFilesStay() throws IOException {
        folder(2).store(A, "", List.of(table(1)));
        folder(2).store(B, "", List.of(table(2)));
        Files.writeString(path.resolve("notes.txt"), "mine");
        Files.writeString(path.resolve(A + "-" + UUID.randomUUID() + ".table-draft"), "half");
        Files.write(path.resolve("prices.table"), new byte[1 << 20]);
        Files.writeString(path.resolve("prices.table-draft"), "mine");
        for (String file : files()) {
            Files.setLastModifiedTime(path.resolve(file), FileTime.fromMillis(1000));
        }
        assertThat(folder(2).load(A, "")).isNotNull();
        folder(2).store(C, "", List.of(table(3)));
        folder(2).store(D, "", List.of(table(4), table(5), table(6)));
        assertThat(files())
                .containsExactlyInAnyOrder(
                        A + ".table", C + ".table", "notes.txt", "prices.table", "prices.table-draft");
    }

    @Test
    void writersAndReadersOfOneTableNeverSeeHalfOfIt() {
        IntStream.range(0, 200).parallel().forEach(turn -> {
            folder(100).store(A, "", List.of(table(1)));
            assertThat(folder(100).load(A, "")).isEqualTo(table(1));
        });
    }

    @Test
    void aDamagedTableIsReadOnlyOnce() throws IOException {
        folder(1).store(A, "", List.of(table(1)));
        Path file = path.resolve(files().get(0));
        byte[] sound = Files.readAllBytes(file);
        FileTime damaged = Files.getLastModifiedTime(Files.write(file, new byte[sound.length]));
        assertThat(folder(1).load(A, "")).isNull();

        // Only a second reading could tell that it is sound again.
        Files.setLastModifiedTime(Files.write(file, sound), damaged);
        assertThat(folder(1).load(A, "")).isNull();
        Files.setLastModifiedTime(file, FileTime.fromMillis(damaged.toMillis() + 1000));
        assertThat(folder(1).load(A, "")).isEqualTo(table(1));
    }
}
