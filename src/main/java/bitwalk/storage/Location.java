package bitwalk.storage;

import java.io.FileNotFoundException;
import java.io.Serializable;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * A file or folder on some file system. Unlike a Hadoop path it takes every character literally, colons too.
 *
 * @param root the scheme and authority, such as {@code file:} or {@code hdfs://host:8020}
 * @param path absolute, with no slash at the end; empty for the top folder
 */
public record Location(String root, String path) implements Serializable {
    static final String LOCAL_ROOT = "file:";

    /** The schemes of object stores, where each request is slow and has a price. */
    public static final List<String> OBJECT_STORES =
            List.of("s3a", "s3", "s3n", "gs", "abfs", "abfss", "wasb", "wasbs", "oss", "cosn");

    public static Location local(Path file) {
        return new Location(LOCAL_ROOT, "").child(LocalNames.spell(file.toAbsolutePath()));
    }

    /** Below this one by a name or a relative path, in which {@code ..} has no special meaning. */
    public Location child(String relative) {
        if (relative.indexOf('/') < 0) {
            return leadsOn(relative) ? new Location(root, path + '/' + relative) : this;
        }
        StringBuilder longer = new StringBuilder(path);
        for (String name : relative.split("/", -1)) {
            if (leadsOn(name)) {
                longer.append('/').append(name);
            }
        }
        return new Location(root, longer.toString());
    }

    private static boolean leadsOn(String name) {
        return !name.isEmpty() && !name.equals(".");
    }

    /** The top folder is its own parent. */
    public Location parent() {
        return new Location(root, path.substring(0, Math.max(0, path.lastIndexOf('/'))));
    }

    public Location sibling(String name) {
        return parent().child(name);
    }

    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public boolean isLocal() {
        return root.equals(LOCAL_ROOT);
    }

    public boolean isOnObjectStore() {
        return !isLocal() && OBJECT_STORES.contains(root.substring(0, root.indexOf(':')));
    }

    /** Whether the other is this one, or lies below it. */
    public boolean holds(Location other) {
        return root.equals(other.root) && (other.path + "/").startsWith(path + "/");
    }

    /** The path below a folder; if that doesn't hold this, the whole location. */
    public String below(Location folder) {
        return folder.holds(this) ? path.substring(Math.min(path.length(), folder.path.length() + 1)) : toString();
    }

    /** For messages: a local file is named as the shell would, relative to the working folder where it lies there. */
    public String shown() {
        Location workingFolder = local(Path.of(""));
        return !isLocal()
                ? toString()
                : workingFolder.holds(this) && !equals(workingFolder) ? below(workingFolder) : path;
    }

    Path toLocal() throws FileNotFoundException {
        try {
            return LocalNames.parse(path.isEmpty() ? "/" : path);
        } catch (InvalidPathException e) {
            throw new FileNotFoundException(
                    path + " has a name that this JVM's locale can't spell; set LC_ALL=C.UTF-8");
        }
    }

    org.apache.hadoop.fs.Path toHadoop() {
        return new org.apache.hadoop.fs.Path(root + (path.isEmpty() ? "/" : path));
    }

    @Override
    public String toString() {
        return root + path;
    }
}
