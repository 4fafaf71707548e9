package bitwalk.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;

/** A file system on which each request takes long, so that it pays to make few. */
final class ObjectStoreVolume extends HadoopVolume {
    ObjectStoreVolume(FileSystem fileSystem) {
        super(fileSystem);
    }

    /** The right to a prefix may not cover the key of just that name, which is asked for first. */
    @Override
    public @Nullable Stat stat(Location location) throws IOException {
        try {
            return super.stat(location);
        } catch (AccessDeniedException denied) {
            try {
                if (fileSystem.listStatusIterator(location.toHadoop()).hasNext()) {
                    return new Stat(location, Stat.Kind.FOLDER, 0, 0, false);
                }
            } catch (IOException alsoDenied) {
                denied.addSuppressed(alsoDenied);
            }
            throw denied;
        }
    }

    @Override
    public InputStream open(Location file, long offset, long end) throws IOException {
        if (offset >= end) {
            // Google's connector refuses a seek to the end of a file.
            return InputStream.nullInputStream();
        }
        // Told that the file ends where the range does, S3A asks for no status, and gets exactly the range.
        IOFunction<Path, FSDataInputStream> opening = path -> FutureIO.awaitFuture(fileSystem
                .openFile(path)
                .opt("fs.option.openfile.length", Long.toString(end))
                .opt("fs.option.openfile.read.policy", "sequential")
                .build());
        return open(file, opening, in -> {
            in.seek(offset);
            PushbackInputStream range = new PushbackInputStream(BoundedInputStream.builder()
                    .setInputStream(in)
                    .setMaxCount(end - offset)
                    .get());
            // The request goes out with the first read, so only that shows whether the file can be read.
            int first = range.read();
            if (first >= 0) {
                range.unread(first);
            }
            return range;
        });
    }

    /** An object store lists a thousand keys at a time, however many folders they are in. */
    @Override
    public List<Stat> filesBelow(Location folder) throws IOException {
        List<Stat> files = new ArrayList<>();
        for (RemoteIterator<? extends FileStatus> all = call(folder, path -> fileSystem.listFiles(path, true));
                all.hasNext(); ) {
            FileStatus status = all.next();
            files.add(stat(new Location(folder.root(), status.getPath().toUri().getPath()), status));
        }
        return files;
    }

    /** A store may list a time in milliseconds, but HTTP gives that of a single file in whole seconds. */
    @Override
    long modified(FileStatus status) {
        return status.getModificationTime() / 1000 * 1000;
    }
}
