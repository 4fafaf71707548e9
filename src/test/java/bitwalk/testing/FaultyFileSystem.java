package bitwalk.testing;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * The local disk under another scheme, with a hook before each operation. As {@code faulty:} bitwalk takes it for an
 * object store, and as {@code viewfs:} for a file system that renames in one step.
 */
public class FaultyFileSystem extends RawLocalFileSystem {
    public static final List<String> OPTIONS =
            List.of("--conf", "spark.hadoop.fs.faulty.impl=" + FaultyFileSystem.class.getName());

    static volatile Hook hook = (operation, path) -> {};

    private URI uri;

    /** Sees "open", "list", "create", "write" (at a new file's close), "rename" or "delete", and may throw or wait. */
    public interface Hook {
        void before(String operation, String path) throws IOException;
    }

    public static void setHook(Hook next) {
        hook = next;
    }

    public static void reset() {
        hook = (operation, path) -> {};
    }

    @Override
    public void initialize(URI name, Configuration configuration) throws IOException {
        uri = URI.create(name.getScheme() + ":///");
        super.initialize(name, configuration);
    }

    @Override
    public URI getUri() {
        return uri == null ? super.getUri() : uri;
    }

    @Override
    public FSDataInputStream open(Path file, int bufferSize) throws IOException {
        hook.before("open", file.toUri().getPath());
        return super.open(file, bufferSize);
    }

    @Override
    public FSDataOutputStream create(
            Path file, boolean overwrite, int bufferSize, short replication, long blockSize, Progressable progress)
            throws IOException {
        hook.before("create", file.toUri().getPath());
        return new FSDataOutputStream(
                super.create(file, overwrite, bufferSize, replication, blockSize, progress), null) {
            @Override
            public void close() throws IOException {
                super.close();
                hook.before("write", file.toUri().getPath());
            }
        };
    }

    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
        hook.before("list", folder.toUri().getPath());
        return super.listStatus(folder);
    }

    /** As {@code faulty:}, a folder is moved file by file, so that a fault can strike half way. */
    @Override
    public boolean rename(Path from, Path to) throws IOException {
        hook.before("rename", from.toUri().getPath());
        if (!uri.getScheme().equals("faulty") || !pathToFile(from).isDirectory()) {
            return super.rename(from, to);
        }
        mkdirs(to);
        for (String name : Folder.names(pathToFile(from).toPath())) {
            rename(new Path(from, name), new Path(to, name));
        }
        return pathToFile(from).delete();
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        hook.before("delete", path.toUri().getPath());
        return super.delete(path, recursive);
    }

    /** Hadoop's own status can tell its permissions only under {@code file:}. */
    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        FileStatus status = super.getFileStatus(path);
        return new FileStatus(
                status.getLen(),
                status.isDirectory(),
                1,
                status.getBlockSize(),
                status.getModificationTime(),
                status.getPath());
    }

    /** Without Hadoop's native library this would start a process. */
    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public void setOwner(Path path, String user, String group) {}
}
