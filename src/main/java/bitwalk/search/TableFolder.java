package bitwalk.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Large tables on disk, for later runs and other JVMs.
 *
 * <p>A file is written under another name and then renamed, so it is whole or absent. Its last word is a checksum of the rest
 * and of what the table is for. A search reads only a checked copy that has no name, so nothing that befalls the file reaches
 * the search. Any failure counts as "no table", so it costs only time.
 *
 * @param mostBytes when all tables together are larger, those go that were used longest ago
 */
public record TableFolder(Path path, long mostBytes) {
    /** The Spark setting, or the system property, that names the folder. */
    public static final String SETTING = "spark.bitwalk.tables";

    private static final long MOST_BYTES = 4L << 30;
    private static final String ENDING = ".table";
    private static final String UNFINISHED = ".table-draft";

    /** What {@link #nameOf} gives. The folder may be the user's own, so no other file is counted or deleted. */
    private static final Pattern OURS =
            Pattern.compile("patterns-[0-9a-f]{16}-\\d+(\\.table|-[0-9a-f-]{36}\\.table-draft)");

    /** Each file that this JVM failed to load, with its {@link #versionOf version} then. It counts as absent until it changes. */
    private static final Map<Path, String> REJECTED = new ConcurrentHashMap<>();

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

    public static String nameOf(long fingerprint, int groupSize) {
        return "patterns-" + HexFormat.of().toHexDigits(fingerprint) + "-" + groupSize;
    }

    public boolean has(String name) {
        Path file = path.resolve(name + ENDING);
        String version = versionOf(file);
        return version != null && !version.equals(REJECTED.get(file));
    }

    /** Null unless the file is sound, and was stored with this {@code purpose}. */
    public @Nullable LongBuffer load(String name, String purpose) {
        Path file = path.resolve(name + ENDING);
        String version = versionOf(file);
        if (version == null || version.equals(REJECTED.get(file))) {
            return null;
        }
        try {
            ByteBuffer bytes = mapCopyOf(file, name);
            int length = bytes.capacity() - Long.BYTES;
            CRC32C checksum = checksumOf(purpose);
            checksum.update(bytes.slice(0, length));
            if (checksum.getValue() == bytes.getLong(length)) {
                boolean unused = file.toFile().setLastModified(System.currentTimeMillis());
                return bytes.limit(length).asLongBuffer();
            }
        } catch (ClosedByInterruptException e) {
            return null;
        } catch (IOException expected) {
            // A file that can't be read or copied is as good as a damaged one.
        }
        REJECTED.put(file, version);
        return null;
    }

    /** On Unix the copy loses its name as it is opened, and gives its room back once it is no longer mapped. */
    private ByteBuffer mapCopyOf(Path file, String name) throws IOException {
        Path draft = draftIn(isWritable() ? path : FileUtils.getTempDirectory().toPath(), name);
        try (FileChannel original = FileChannel.open(file);
                FileChannel copy = FileChannel.open(draft, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE)) {
            long size = original.size();
            if (size < Long.BYTES || size > Integer.MAX_VALUE) {
                throw new IOException("no table has " + size + " bytes");
            }
            for (long copied = 1; copied > 0; ) {
                copied = original.transferTo(copy.position(), size - copy.position(), copy);
            }
            return copy.map(FileChannel.MapMode.READ_ONLY, 0, size).order(ByteOrder.nativeOrder());
        }
    }

    /** Null if there is no such file. */
    private static @Nullable String versionOf(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return found.fileKey() + " " + found.size() + " " + found.lastModifiedTime();
        } catch (IOException e) {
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

    /** Whether it can be written, or else made. */
    public boolean isWritable() {
        Path nearest = path.toAbsolutePath();
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        return Files.isDirectory(nearest) && Files.isWritable(nearest);
    }

    private static Path draftIn(Path folder, String name) {
        return folder.resolve(name + "-" + UUID.randomUUID() + UNFINISHED);
    }

    private void put(String name, long bytes, IOConsumer<Path> writer) {
        Path draft = draftIn(path, name);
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

    private void trimTo(long room) throws IOException {
        record Found(File file, long used) {}
        long left = room;
        try (Stream<Path> files = Files.list(path)) {
            for (Found found : files.filter(
                            file -> OURS.matcher(file.getFileName().toString()).matches())
                    .map(file -> new Found(file.toFile(), file.toFile().lastModified()))
                    .sorted(Comparator.comparingLong(Found::used).reversed())
                    .toList()) {
                boolean table = found.file.getName().endsWith(ENDING);
                left -= table ? found.file.length() : 0;
                if (table ? left < 0 : found.used < System.currentTimeMillis() - ABANDONED.toMillis()) {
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
