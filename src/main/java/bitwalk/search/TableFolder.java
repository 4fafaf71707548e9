package bitwalk.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Large tables on disk, for later runs and other JVMs. They are mapped, so all JVMs of a machine share one copy in memory.
 *
 * <p>A file is written under another name and then renamed, so it is whole or absent, and it is never changed in place. Its
 * last word is a checksum of the rest and of what the table is for. Any failure counts as "no table", so it costs only time.
 *
 * @param mostBytes when all tables together are larger, those go that were used longest ago
 */
public record TableFolder(Path path, long mostBytes) {
    /** The Spark setting, or the system property, that names the folder. */
    public static final String SETTING = "spark.bitwalk.tables";

    private static final long MOST_BYTES = 4L << 30;
    private static final String ENDING = ".table";
    private static final String UNFINISHED = ".table-draft";

    /** A draft of this age has lost its writer. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    private static final int BUFFER_WORDS = 1 << 17;

    /** With no setting, it is {@code bitwalk} in the user's cache folder. */
    public static TableFolder named(@Nullable String setting) {
        String cache = requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return new TableFolder(
                setting != null
                        ? Path.of(setting)
                        : (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache)).resolve("bitwalk"),
                MOST_BYTES);
    }

    public boolean has(String name) {
        return Files.exists(path.resolve(name + ENDING));
    }

    /** Null unless the file is sound, and was stored with this {@code purpose}. */
    public @Nullable LongBuffer load(String name, String purpose) {
        Path file = path.resolve(name + ENDING);
        try (FileChannel channel = FileChannel.open(file)) {
            long length = channel.size() - Long.BYTES;
            if (length < 0 || length > Integer.MAX_VALUE - Long.BYTES) {
                return null;
            }
            ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
                    .order(ByteOrder.nativeOrder());
            CRC32C checksum = checksumOf(purpose);
            checksum.update(bytes.slice(0, (int) length));
            if (checksum.getValue() != bytes.getLong((int) length)) {
                return null;
            }
            boolean unused = file.toFile().setLastModified(System.currentTimeMillis());
            return bytes.limit((int) length).asLongBuffer();
        } catch (IOException | InternalError e) {
            // The JVM throws the second if a mapped file can't be read.
            return null;
        }
    }

    /** Writes the parts one after another, if it can. */
    public void store(String name, String purpose, List<LongBuffer> parts) {
        put(
                name,
                Long.BYTES * (1 + parts.stream().mapToLong(LongBuffer::capacity).sum()),
                draft -> write(draft, checksumOf(purpose), parts));
    }

    /** Writes a table's file, for {@link #copyIn} on another machine. */
    public void copyOut(String name, OutputStream out) throws IOException {
        Files.copy(path.resolve(name + ENDING), out);
    }

    /** Like any other, the table is checked when it is loaded. */
    public void copyIn(String name, InputStream in) {
        put(name, 0, draft -> Files.copy(in, draft));
    }

    public boolean isWritable() {
        return (path.toFile().mkdirs() || Files.isDirectory(path)) && Files.isWritable(path);
    }

    private void put(String name, long bytes, IOConsumer<Path> writer) {
        Path draft = path.resolve(name + "-" + UUID.randomUUID() + UNFINISHED);
        try {
            if (bytes <= mostBytes) {
                Files.createDirectories(path);
                trimTo(mostBytes - bytes);
                writer.accept(draft);
                Files.move(draft, path.resolve(name + ENDING), StandardCopyOption.ATOMIC_MOVE);
                // Other JVMs may have stored theirs meanwhile.
                trimTo(mostBytes);
            }
        } catch (IOException | UncheckedIOException e) {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    private static void write(Path file, CRC32C checksum, List<LongBuffer> parts) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_WORDS * Long.BYTES).order(ByteOrder.nativeOrder());
        try (OutputStream out = new CheckedOutputStream(Files.newOutputStream(file), checksum)) {
            for (LongBuffer part : parts) {
                for (int first = 0; first < part.capacity(); first += BUFFER_WORDS) {
                    int words = Math.min(BUFFER_WORDS, part.capacity() - first);
                    buffer.asLongBuffer().put(part.slice(first, words));
                    out.write(buffer.array(), 0, words * Long.BYTES);
                }
            }
            out.write(buffer.putLong(0, checksum.getValue()).array(), 0, Long.BYTES);
        }
    }

    /** A JVM that has mapped a deleted file keeps its copy. */
    private void trimTo(long room) throws IOException {
        record Found(File file, long used) {}
        long left = room;
        try (Stream<Path> files = Files.list(path)) {
            for (Found found : files.map(
                            file -> new Found(file.toFile(), file.toFile().lastModified()))
                    .sorted(Comparator.comparingLong(Found::used).reversed())
                    .toList()) {
                boolean table = found.file.getName().endsWith(ENDING);
                left -= table ? found.file.length() : 0;
                if (table
                        ? left < 0
                        : found.file.getName().endsWith(UNFINISHED)
                                && found.used < System.currentTimeMillis() - ABANDONED.toMillis()) {
                    Files.deleteIfExists(found.file.toPath());
                }
            }
        }
    }

    private static CRC32C checksumOf(String purpose) {
        CRC32C checksum = new CRC32C();
        checksum.update((ByteOrder.nativeOrder() + " " + purpose).getBytes(UTF_8));
        return checksum;
    }
}
