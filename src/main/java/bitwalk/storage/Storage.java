package bitwalk.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** All the file systems that one Hadoop configuration reaches. */
public final class Storage {
    private static final Pattern URL = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+):(//[^/]*|(?=/))(.*)", Pattern.DOTALL);
    private static final Volume LOCAL = new LocalVolume();

    private final Configuration configuration;
    private final BlockCache blocks = new BlockCache();
    private final Traffic traffic = new Traffic();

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
        URI defaultRoot = org.apache.hadoop.fs.FileSystem.getDefaultUri(configuration);
        if ((hasScheme ? url.group(1) : defaultRoot.getScheme()).equalsIgnoreCase("file")) {
            Location location = Location.local(java.nio.file.Path.of(path.startsWith("/") ? "/" : ""))
                    .child(path);
            if (path.contains(LocalNames.MARK) && !java.nio.file.Files.exists(location.toLocal())) {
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
            URI root = hasScheme
                    ? new org.apache.hadoop.fs.Path(url.group(1) + ":" + url.group(2) + "/").toUri()
                    : defaultRoot;
            org.apache.hadoop.fs.FileSystem fileSystem = org.apache.hadoop.fs.FileSystem.get(root, configuration);
            URI full = fileSystem
                    .makeQualified(new org.apache.hadoop.fs.Path(null, null, path.isEmpty() ? "/" : path))
                    .toUri();
            return new Location(
                            full.getScheme() + ":" + (full.getAuthority() == null ? "" : "//" + full.getAuthority()),
                            "")
                    .child(full.getPath());
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            String scheme = hasScheme ? url.group(1) : defaultRoot.getScheme();
            throw new RefusedException("can't reach " + typed + ": " + Connectors.explain(scheme, e));
        }
    }

    public Traffic traffic() {
        return traffic;
    }

    BlockCache blocks() {
        return blocks;
    }

    Volume on(Location location) throws IOException {
        if (location.isLocal()) {
            return LOCAL;
        }
        org.apache.hadoop.fs.FileSystem fileSystem = location.toHadoop().getFileSystem(configuration);
        return location.isOnObjectStore() ? new ObjectStoreVolume(fileSystem) : new HadoopVolume(fileSystem);
    }

    public @Nullable Stat stat(Location location) throws IOException {
        return on(location).stat(location);
    }

    /**
     * When a file or its attributes last changed, which unlike {@link Stat#modified} no program can set back. Only the local
     * disk tells; elsewhere it is that time.
     */
    public long changeTime(Stat file) throws IOException {
        return on(file.location()).changeTime(file);
    }

    public boolean exists(Location location) throws IOException {
        return stat(location) != null;
    }

    /** A folder's entries, in natural order. */
    public List<Stat> list(Location folder) throws IOException {
        List<Stat> entries = on(folder).list(folder);
        record Named(String name, Stat entry) {}
        return entries.stream()
                .map(entry -> new Named(entry.name(), entry))
                .sorted((left, right) -> NaturalOrder.compare(left.name, right.name))
                .map(Named::entry)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** For a caller that needs no order, since a folder may hold millions. */
    public List<Stat> listUnsorted(Location folder) throws IOException {
        return on(folder).list(folder);
    }

    public void makeFolders(Location folder) throws IOException {
        on(folder).makeFolders(folder);
    }

    /** Whether a folder there is renamed in one step. On an object store it is copied file by file. */
    public boolean renamesAtomically(Location location) throws IOException {
        return on(location).renamesAtomically();
    }

    /** The location with all links resolved. */
    public Location real(Location location) throws IOException {
        return on(location).real(location);
    }

    /** What a link names, which may be another link. Null if it is no link. */
    public @Nullable Location linkTarget(Location location) throws IOException {
        return on(location).linkTarget(location);
    }

    public InputStream open(Location file) throws IOException {
        return open(file, 0);
    }

    public InputStream open(Location file, long offset) throws IOException {
        return on(file).open(file, offset);
    }

    /** Creates a file that must not exist, and the folders above it. */
    public OutputStream create(Location file) throws IOException {
        return traffic.counted(on(file).create(file));
    }

    /** Creates a file and returns true, unless it exists. If writing fails, no part of it stays, unless a store fails at the
     * very end: then the file may be that of a writer who won a race, and is left. */
    public boolean putIfAbsent(Location file, Content content) throws IOException {
        return on(file).putIfAbsent(file, content);
    }

    /** Whether {@link #putIfAbsent} there shows a file only once it is whole, and lets only one of two writers succeed. */
    public boolean putsAtomically(Location location) throws IOException {
        return on(location).putsAtomically(location);
    }

    /** The files at any depth, in no particular order. Follows no link. */
    public List<Stat> filesBelow(Location folder) throws IOException {
        return on(folder).filesBelow(folder);
    }

    public void delete(Location location) throws IOException {
        on(location).delete(location);
    }

    /** Renames to a name that is free. */
    public void move(Location from, Location to) throws IOException {
        on(from).move(from, to);
    }

    /** Gives {@code to} the permission bits of {@code from}, as {@code change} leaves them. Does nothing on an object store. */
    public void copyMode(Location from, Location to, IntUnaryOperator change) throws IOException {
        Access old = access(to);
        Access model = old == null ? null : access(from);
        if (old != null && model != null && change.applyAsInt(model.mode()) != old.mode()) {
            on(to).setMode(to, change.applyAsInt(model.mode()));
        }
    }

    @Nullable
    Access access(Location location) throws IOException {
        return on(location).access(location);
    }

    /** As {@link Volume#copyAccess}. */
    public void copyAccess(Location from, Location to) throws IOException {
        on(to).copyAccess(from, to);
    }

    public boolean isMountPoint(Location folder) throws IOException {
        return on(folder).isMountPoint(folder);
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
