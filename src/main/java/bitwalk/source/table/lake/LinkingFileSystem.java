package bitwalk.source.table.lake;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFs;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * The local disk, on which a commit never replaces another. Both connectors test that the next version's name is free and then
 * rename to it, which replaces what another process has put there in between. A hard link fails instead.
 */
public final class LinkingFileSystem extends LocalFileSystem {
    static final Map<String, String> SETTINGS = Map.of(
            "fs.file.impl", LinkingFileSystem.class.getName(),
            "fs.file.impl.disable.cache", "true",
            "fs.AbstractFileSystem.file.impl", ForFileContext.class.getName());

    private static final Pattern COMMIT = Pattern.compile("\\d{20}\\.json|v\\d+(\\.gz)?\\.metadata\\.json");

    public LinkingFileSystem() {
        super(new Raw());
    }

    /** The same behind Hadoop's other interface, which Delta commits through. */
    public static final class ForFileContext extends ChecksumFs {
        public ForFileContext(URI uri, Configuration configuration) throws IOException, URISyntaxException {
            super(new DelegateToFileSystem(uri, new Raw(), configuration, "file", false) {});
        }

        /** A local name may have a colon. */
        @Override
        public boolean isValidName(String name) {
            return true;
        }
    }

    private static final class Raw extends RawLocalFileSystem {
        @Override
        public boolean rename(Path from, Path to) throws IOException {
            if (!COMMIT.matcher(to.getName()).matches()) {
                return super.rename(from, to);
            }
            try {
                Files.createLink(pathToFile(to).toPath(), pathToFile(from).toPath());
            } catch (java.nio.file.FileAlreadyExistsException e) {
                throw new FileAlreadyExistsException(to + " is another writer's commit");
            } catch (FileSystemException e) {
                throw new IOException("can't link " + to + "; a disk without hard links needs --sole-writer", e);
            }
            delete(from, false);
            return true;
        }
    }
}
