package bitwalk.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.ReadOnlyFileSystemException;
import java.util.Base64;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * Shows blobs to libraries that read only Hadoop paths. Spark's readers pass over names that start with {@code _}, fail on
 * commas, brackets and colons, and list every file again. Here a path spells out its blob in plain characters, so any file,
 * or any range of one, can be read, and nothing is listed.
 */
public final class BlobFileSystem extends FileSystem {
    private static final String SCHEME = "bitwalk-blob";

    /** The Hadoop settings that make this file system known. It isn't cached, since it reads through its caller's settings. */
    public static final Map<String, String> SETTINGS = Map.of(
            "fs." + SCHEME + ".impl", BlobFileSystem.class.getName(), "fs." + SCHEME + ".impl.disable.cache", "true");

    /** A path that ends in {@code name}, by which readers tell a file's compression. The blob must not be packed. */
    public static Path path(Blob blob, String name) {
        Location file = blob.file().location();
        String spelled = blob.offset() + " " + blob.length() + " " + file.root() + " " + file.path();
        return new Path(SCHEME + ":///"
                + Base64.getUrlEncoder().withoutPadding().encodeToString(spelled.getBytes(UTF_8)) + "/" + name);
    }

    /** A copy of the configuration, with {@link #SETTINGS}. */
    public static Configuration mountedOn(Configuration configuration) {
        Configuration mounted = new Configuration(configuration);
        SETTINGS.forEach(mounted::set);
        return mounted;
    }

    private static Blob blobOf(Path path) {
        String[] fields =
                new String(Base64.getUrlDecoder().decode(path.getParent().getName()), UTF_8).split(" ", 4);
        long offset = Long.parseLong(fields[0]);
        long length = Long.parseLong(fields[1]);
        Stat file = new Stat(new Location(fields[2], fields[3]), Stat.Kind.FILE, offset + length, 0, false);
        return new Blob(file, offset, length, null);
    }

    @Override
    public URI getUri() {
        return URI.create(SCHEME + ":///");
    }

    @Override
    public FileStatus getFileStatus(Path path) {
        boolean folder = path.depth() < 2;
        return new FileStatus(folder ? 0 : blobOf(path).length(), folder, 1, 128 << 20, 0, path);
    }

    @Override
    public FileStatus[] listStatus(Path path) {
        return path.depth() < 2 ? new FileStatus[0] : new FileStatus[] {getFileStatus(path)};
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) {
        BlobChannel channel = new BlobChannel(new Storage(getConf()), blobOf(path));
        return new FSDataInputStream(new BufferedFSInputStream(
                new FSInputStream() {
                    @Override
                    public int read(byte[] buffer, int offset, int length) throws IOException {
                        int count = channel.read(ByteBuffer.wrap(buffer, offset, length));
                        // Spark's readers take their metrics from here.
                        statistics.incrementBytesRead(Math.max(0, count));
                        return count;
                    }

                    @Override
                    public int read() throws IOException {
                        byte[] one = new byte[1];
                        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
                    }

                    @Override
                    public void seek(long position) throws IOException {
                        channel.position(position);
                    }

                    @Override
                    public long getPos() {
                        return channel.position();
                    }

                    @Override
                    public boolean seekToNewSource(long position) {
                        return false;
                    }

                    @Override
                    public void close() throws IOException {
                        channel.close();
                    }
                },
                1 << 16));
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path(getUri());
    }

    @Override
    public void setWorkingDirectory(Path path) {}

    @Override
    public FSDataOutputStream create(
            Path path,
            FsPermission permission,
            boolean overwrite,
            int bufferSize,
            short replication,
            long blockSize,
            Progressable progress) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) {
        throw new ReadOnlyFileSystemException();
    }

    @Override
    public boolean rename(Path from, Path to) {
        return false;
    }

    @Override
    public boolean delete(Path path, boolean recursive) {
        return false;
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) {
        return false;
    }
}
