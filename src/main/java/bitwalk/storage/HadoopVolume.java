package bitwalk.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Any file system that the Hadoop client reaches. A denied permission is thrown as the local disk throws it. */
sealed class HadoopVolume implements Volume permits ObjectStoreVolume {
    private static final Set<String> ATOMIC_RENAME = Set.of("hdfs", "viewfs", "webhdfs", "swebhdfs");

    /** The stores that show an object's new content only when it has been written in full. ABFS shows it as it comes. */
    private static final Set<String> ATOMIC_PUT = Set.of("s3a", "s3", "s3n", "gs", "oss", "cosn");

    /** Both the capability and the option of a PUT with {@code If-None-Match}. S3A has it from Hadoop 3.4.2 on. */
    private static final String CONDITIONAL_CREATE = "fs.option.create.conditional.overwrite";

    final FileSystem fileSystem;

    HadoopVolume(FileSystem fileSystem) {
        this.fileSystem = fileSystem;
    }

    @Override
    public @Nullable Stat stat(Location location) throws IOException {
        try {
            return stat(location, call(location, fileSystem::getFileStatus));
        } catch (FileNotFoundException | IllegalArgumentException e) {
            // HDFS throws the second for a name that it can't hold, such as one with a colon.
            return null;
        }
    }

    @Override
    public List<Stat> listUnsorted(Location folder) throws IOException {
        List<Stat> entries = new ArrayList<>();
        for (FileStatus status : call(folder, fileSystem::listStatus)) {
            entries.add(stat(folder.child(status.getPath().getName()), status));
        }
        return entries;
    }

    @Override
    public InputStream open(Location file, long offset) throws IOException {
        return open(file, fileSystem::open, in -> {
            if (offset > 0) {
                in.seek(offset);
            }
            return in;
        });
    }

    static InputStream open(
            Location file,
            IOFunction<Path, FSDataInputStream> opening,
            IOFunction<FSDataInputStream, InputStream> positioning)
            throws IOException {
        try {
            FSDataInputStream in = call(file, opening);
            try {
                return positioning.apply(in);
            } catch (IOException e) {
                in.close();
                throw e;
            }
        } catch (AccessDeniedException e) {
            throw new FileNotFoundException(file + " (Permission denied)");
        }
    }

    @Override
    public OutputStream create(Location file) throws IOException {
        return call(file, path -> fileSystem.create(path, false));
    }

    @Override
    public boolean putIfAbsent(Location file, Storage.Content content) throws IOException {
        if (!putsAtomically(file)) {
            return Volume.super.putIfAbsent(file, content);
        }
        // The store checks the name, so the connector's own probes would be wasted requests.
        FSDataOutputStream out = call(file, path -> {
            org.apache.hadoop.fs.FSDataOutputStreamBuilder<?, ?> builder = fileSystem.createFile(path);
            return builder.must(CONDITIONAL_CREATE, true)
                    .opt("fs.s3a.create.performance", true)
                    .build();
        });
        try {
            content.writeTo(CloseShieldOutputStream.wrap(out));
        } catch (IOException | RuntimeException | Error e) {
            // Closing would upload what has been written so far.
            out.abort();
            throw e;
        }
        try {
            out.close();
            return true;
        } catch (IOException e) {
            if (stat(file) == null) {
                throw e;
            }
            return false;
        }
    }

    @Override
    public boolean putsAtomically(Location location) throws IOException {
        return fileSystem.hasPathCapability(location.toHadoop(), CONDITIONAL_CREATE);
    }

    @Override
    public void makeFolders(Location folder) throws IOException {
        if (!call(folder, fileSystem::mkdirs)) {
            throw new IOException("can't create the folder " + folder);
        }
    }

    @Override
    public void move(Location from, Location to) throws IOException {
        // Hadoop's rename would move it into a folder of that name, and call that success.
        if (stat(to) != null || !call(from, path -> fileSystem.rename(path, to.toHadoop()))) {
            throw new IOException("can't rename " + from + " to " + to);
        }
    }

    @Override
    public void replace(Location from, Location to) throws IOException {
        if (renamesAtomically()) {
            copyAccess(to, from);
            FileContext.getFileContext(fileSystem.getUri(), fileSystem.getConf())
                    .rename(from.toHadoop(), to.toHadoop(), Options.Rename.OVERWRITE);
            return;
        }
        if (!ATOMIC_PUT.contains(fileSystem.getUri().getScheme())) {
            replaceByRenames(from, to);
            return;
        }
        byte[] content;
        try (InputStream in = open(from, 0)) {
            content = in.readAllBytes();
        }
        try (OutputStream out = fileSystem.create(to.toHadoop(), true)) {
            out.write(content);
        }
        delete(from);
    }

    /** If the second rename fails, the first is undone. */
    private void replaceByRenames(Location from, Location to) throws IOException {
        if (stat(to) == null) {
            move(from, to);
            return;
        }
        Location aside = Storage.temporaryFor(from);
        delete(aside);
        move(to, aside);
        try {
            move(from, to);
        } catch (IOException e) {
            move(aside, to);
            throw e;
        }
        delete(aside);
    }

    @Override
    public void delete(Location location) throws IOException {
        if (!call(location, path -> fileSystem.delete(path, true)) && stat(location) != null) {
            throw new IOException("can't delete " + location);
        }
    }

    @Override
    public Location real(Location location) {
        return location;
    }

    @Override
    public @Nullable Access access(Location location) throws IOException {
        FileStatus status = location.isOnObjectStore() ? null : call(location, fileSystem::getFileStatus);
        return status == null ? null : new Access(status.getPermission().toShort(), status.getGroup());
    }

    @Override
    public void setMode(Location location, int mode) throws IOException {
        fileSystem.setPermission(location.toHadoop(), new FsPermission((short) mode));
    }

    @Override
    public boolean renamesAtomically() {
        return ATOMIC_RENAME.contains(fileSystem.getUri().getScheme());
    }

    @Override
    public void copyAccess(Location old, Location fresh) throws IOException {
        try {
            FileStatus status = fileSystem.getFileStatus(old.toHadoop());
            fileSystem.setPermission(fresh.toHadoop(), status.getPermission());
            fileSystem.setOwner(fresh.toHadoop(), null, status.getGroup());
            fileSystem.setOwner(fresh.toHadoop(), status.getOwner(), null);
        } catch (FileNotFoundException | AccessControlException expected) {
            // There is no old file, or we may not give the new one away.
        }
    }

    static <T> T call(Location location, IOFunction<Path, T> operation) throws IOException {
        try {
            return operation.apply(location.toHadoop());
        } catch (AccessControlException e) {
            AccessDeniedException denied = new AccessDeniedException(location.toString());
            denied.initCause(e);
            throw denied;
        }
    }

    final Stat stat(Location location, FileStatus status) throws RefusedException {
        if (status.getLen() < 0) {
            throw new RefusedException("can't read " + location + ": the file system "
                    + location.toHadoop().toUri().getScheme()
                    + ": doesn't tell a file's length; download the file first");
        }
        Stat.Kind kind = status.isDirectory() ? Stat.Kind.FOLDER : Stat.Kind.FILE;
        boolean isPublic = location.isOnObjectStore()
                || status.getPermission().getOtherAction().implies(FsAction.READ);
        return new Stat(location, kind, status.getLen(), modified(status), false, isPublic);
    }

    long modified(FileStatus status) {
        return status.getModificationTime();
    }
}
