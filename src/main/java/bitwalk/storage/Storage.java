package bitwalk.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.util.VersionInfo;
import org.jspecify.annotations.Nullable;

/**
 * All the file systems that one Hadoop configuration reaches. It has the everyday calls, and counts their bytes. The rest are those of
 * the {@link Volume} that a location is {@link #on}.
 */
public final class Storage {
    private static final Pattern URL = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+):(//[^/]*|(?=/))(.*)", Pattern.DOTALL);
    private static final Volume LOCAL = new LocalVolume();

    private final Configuration configuration;
    private final BlockCache blocks = new BlockCache();
    private final LongAdder bytesRead = new LongAdder();
    private final LongAdder bytesWritten = new LongAdder();

    public Storage(Configuration configuration) {
        this.configuration = configuration;
    }

    public Configuration configuration() {
        return configuration;
    }

    /** What a user typed: a URL, or a path on {@code fs.defaultFS}. */
    public Location locate(String typed) throws IOException {
        Matcher url = URL.matcher(typed);
        boolean hasScheme = url.matches();
        String path = hasScheme ? url.group(3) : typed;
        URI defaultRoot = FileSystem.getDefaultUri(configuration);
        String scheme = hasScheme ? url.group(1) : defaultRoot.getScheme();
        if (scheme.equalsIgnoreCase("file")) {
            Location location =
                    Location.local(Paths.get(path.startsWith("/") ? "/" : "")).child(path);
            if (path.contains(LocalNames.MARK) && !Files.exists(location.toLocal())) {
                throw new RefusedException(typed + ": its name is not UTF-8; rename it, or name a folder above it");
            }
            // After a link, ".." leads where the link's target has it.
            int lastUp = (location.path() + "/").lastIndexOf("/../") + 3;
            return lastUp < 3
                    ? location
                    : LOCAL.real(new Location(location.root(), location.path().substring(0, lastUp)))
                            .child(location.path().substring(lastUp));
        }
        if (!hasScheme && String.valueOf(defaultRoot.getUserInfo()).contains(":")) {
            throw new RefusedException(
                    "fs.defaultFS holds a password, which would reach the run; give it in a setting of its own");
        }
        try {
            URI root = hasScheme ? new Path(scheme + ":" + url.group(2) + "/").toUri() : defaultRoot;
            FileSystem fileSystem = FileSystem.get(root, configuration);
            Path named = new Path(null, null, path.isEmpty() ? "/" : path);
            URI full = fileSystem.makeQualified(named).toUri();
            String authority = full.getAuthority() == null ? "" : "//" + full.getAuthority();
            return new Location(full.getScheme() + ":" + authority, "").child(full.getPath());
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            throw new RefusedException("can't reach " + typed + ": " + whyUnreachable(scheme, e));
        }
    }

    /** Says what to add when the code for a file system is not on the class path. */
    private static String whyUnreachable(String scheme, Throwable failure) {
        boolean missing = failure instanceof UnsupportedFileSystemException
                || failure instanceof NoClassDefFoundError
                || failure.getCause() instanceof ClassNotFoundException;
        if (!missing) {
            return String.valueOf(failure.getMessage());
        } else if (scheme.equals("s3") || scheme.equals("s3n")) {
            return "Hadoop reaches S3 as s3a://, not as " + scheme + "://";
        } else if (!scheme.equals("s3a")) {
            return failure.getMessage() + "; add the jars of its connector with --jars";
        } else if (failure instanceof IOException) {
            // The connector is there, and a setting names a class that isn't.
            return String.valueOf(failure.getMessage());
        }
        String version = VersionInfo.getVersion();
        return "the S3 connector is missing; give the launcher --jars with hadoop-aws-" + version
                + ".jar and the jars that it depends on, or give spark-submit --packages org.apache.hadoop:hadoop-aws:"
                + version;
    }

    public long bytesRead() {
        return bytesRead.sum();
    }

    public long bytesWritten() {
        return bytesWritten.sum();
    }

    InputStream counted(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void afterRead(int count) {
                bytesRead.add(Math.max(0, count));
            }
        };
    }

    BlockCache blocks() {
        return blocks;
    }

    public Volume on(Location location) throws IOException {
        if (location.isLocal()) {
            return LOCAL;
        }
        FileSystem fileSystem = location.toHadoop().getFileSystem(configuration);
        return location.isOnObjectStore() ? new ObjectStoreVolume(fileSystem) : new HadoopVolume(fileSystem);
    }

    public @Nullable Stat stat(Location location) throws IOException {
        return on(location).stat(location);
    }

    public boolean exists(Location location) throws IOException {
        return stat(location) != null;
    }

    /** A folder's entries, in natural order. */
    public List<Stat> list(Location folder) throws IOException {
        record Named(String name, Stat entry) {}
        return on(folder).listUnsorted(folder).stream()
                .map(entry -> new Named(entry.name(), entry))
                .sorted((left, right) -> NaturalOrder.compare(left.name, right.name))
                .map(Named::entry)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The files at any depth below a folder, or else the file itself. Empty if nothing is there. */
    public List<Location> filesAt(Location place) throws IOException {
        Stat stat = stat(place);
        return stat == null
                ? List.of()
                : on(place).filesAt(stat).stream().map(Stat::location).toList();
    }

    public void makeFolders(Location folder) throws IOException {
        on(folder).makeFolders(folder);
    }

    public Location real(Location location) throws IOException {
        return on(location).real(location);
    }

    public InputStream open(Location file) throws IOException {
        return on(file).open(file, 0);
    }

    public OutputStream create(Location file) throws IOException {
        return new ProxyOutputStream(on(file).create(file)) {
            @Override
            protected void afterWrite(int count) {
                bytesWritten.add(count);
            }
        };
    }

    public void delete(Location location) throws IOException {
        on(location).delete(location);
    }

    public void move(Location from, Location to) throws IOException {
        on(from).move(from, to);
    }

    /** Gives {@code to} the permission bits of {@code from}, as {@code change} leaves them. Does nothing on an object store. */
    public void copyMode(Location from, Location to, IntUnaryOperator change) throws IOException {
        Volume.Access old = on(to).access(to);
        Volume.Access model = old == null ? null : on(from).access(from);
        if (old != null && model != null && change.applyAsInt(model.mode()) != old.mode()) {
            on(to).setMode(to, change.applyAsInt(model.mode()));
        }
    }

    public String readText(Location file) throws IOException {
        try (InputStream in = open(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Creates a file that must not exist. */
    public void writeText(Location file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Creates a file that must not exist. */
    public void write(Location file, Content content) throws IOException {
        try (OutputStream out = create(file)) {
            content.writeTo(out);
        }
    }

    /** A file's bytes, read when they are wanted. */
    public Content contentOf(Location file) {
        return out -> {
            try (InputStream in = open(file)) {
                in.transferTo(out);
            }
        };
    }

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        default byte[] digest() throws IOException {
            MessageDigest digest = DigestUtils.getSha256Digest();
            writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return digest.digest();
        }

        default boolean isSameAs(Content other) throws IOException {
            return Arrays.equals(digest(), other.digest());
        }
    }

    /** Creates or replaces a file so that it is at all times either old or new. Clears what an earlier try left. */
    public void writeAtomically(Location file, Content content) throws IOException {
        writeAtomically(file, content, List.of());
    }

    /** The same. A file that is replaced keeps its mode, and a new one is no more readable than its {@code sources}. */
    public void writeAtomically(Location file, Content content, List<Stat> sources) throws IOException {
        Location temporary = temporaryFor(file);
        delete(temporary);
        try {
            write(temporary, out -> {
                Privacy.inherit(this, temporary, file, sources);
                content.writeTo(out);
            });
            on(file).replace(temporary, file);
        } finally {
            delete(temporary);
        }
    }

    /** Where {@link #writeAtomically} writes first. The name's hash keeps it short whatever the name. */
    static Location temporaryFor(Location file) {
        return file.sibling(".bitwalk-draft-" + Integer.toHexString(file.name().hashCode()));
    }

    /** Whether a file is one that {@link #writeAtomically} had yet to put in its place. */
    public static boolean isTemporary(String name) {
        return name.matches("\\.bitwalk-draft-[0-9a-f]{1,8}");
    }
}
