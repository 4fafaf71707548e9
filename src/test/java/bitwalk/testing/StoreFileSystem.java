package bitwalk.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSDataOutputStreamBuilder;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Progressable;

/**
 * The local disk, with the quirks of the store whose scheme it is given. As {@code gs:} a file appears when its stream is
 * closed, and that fails if the name was taken meanwhile. As {@code abfs:} a file is there, and empty, as soon as it is
 * created. As {@code s3n:} it claims to have conditional puts, and ignores their condition.
 */
public final class StoreFileSystem extends FaultyFileSystem {
    public static List<String> options(String scheme) {
        String prefix = "--conf=spark.hadoop.fs." + scheme + ".impl";
        return List.of(prefix + "=" + StoreFileSystem.class.getName(), prefix + ".disable.cache=true");
    }

    @Override
    public boolean hasPathCapability(Path path, String capability) {
        return path.toUri().getScheme().equals("s3n") && capability.contains("conditional");
    }

    @Override
    public FSDataOutputStreamBuilder<?, ?> createFile(Path file) {
        return new Unconditional(file);
    }

    private final class Unconditional extends FSDataOutputStreamBuilder<FSDataOutputStream, Unconditional> {
        Unconditional(Path file) {
            super(StoreFileSystem.this, file);
        }

        @Override
        public Unconditional getThisBuilder() {
            return this;
        }

        @Override
        public FSDataOutputStream build() throws IOException {
            return StoreFileSystem.this.create(getPath(), true);
        }
    }

    /** The hook sees "upload" before a file's content is stored. */
    @Override
    public FSDataOutputStream create(
            Path file, boolean overwrite, int bufferSize, short replication, long blockSize, Progressable progress)
            throws IOException {
        boolean early = getUri().getScheme().equals("abfs");
        if (early) {
            super.create(file, overwrite, bufferSize, replication, blockSize, progress)
                    .close();
        }
        return new FSDataOutputStream(
                new ByteArrayOutputStream() {
                    private boolean closed;

                    @Override
                    public void close() throws IOException {
                        if (!closed) {
                            closed = true;
                            hook.before("upload", file.toUri().getPath());
                            try (OutputStream out = StoreFileSystem.super.create(
                                    file, overwrite || early, bufferSize, replication, blockSize, progress)) {
                                writeTo(out);
                            }
                        }
                    }
                },
                null);
    }

    /** Hadoop's own status would ask the local scheme for the owner. */
    @Override
    public FileStatus[] listStatus(Path folder) throws IOException {
        return Stream.of(super.listStatus(folder))
                .map(each -> new FileStatus(
                        each.getLen(), each.isDirectory(), 1, 1 << 20, each.getModificationTime(), each.getPath()))
                .toArray(FileStatus[]::new);
    }
}
