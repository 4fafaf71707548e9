package bitwalk.source.find.archive;

import bitwalk.input.Packing;
import bitwalk.storage.Blob;
import bitwalk.storage.FileNames;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of file that is read like a folder. */
public interface Archive {
    /** The most characters in a member's path or a link's target. */
    int LONGEST_PATH = 4096;

    /**
     * A file, folder, device or symbolic link in an archive, with its path there.
     *
     * @param target what it names, if it is a symbolic link
     */
    record Member(
            String path,
            Stat.Kind kind,
            Blob blob,
            @Nullable String target) {
        static Member file(String path, Blob blob) {
            return new Member(path, Stat.Kind.FILE, blob, null);
        }

        static Member link(String path, Stat archive, String target) {
            return new Member(path, Stat.Kind.FILE, unreadable(archive, "it is a link"), target);
        }

        static Member other(String path, Stat archive, Stat.Kind kind) {
            return new Member(path, kind, unreadable(archive, "it is no file"), null);
        }
    }

    /** Throws {@link bitwalk.input.UnreadableException} if the archive is damaged. */
    List<Member> members(Storage storage, Stat file) throws IOException;

    /** Null if the name is no archive's. */
    static @Nullable Archive forName(String name) {
        if (FileNames.hasExtension(name, ".zip") || FileNames.hasExtension(name, ".kpp")) {
            return new ZipArchive();
        }
        return FileNames.hasExtension(FileNames.withoutGzip(name), ".tar") || FileNames.hasExtension(name, ".tgz")
                ? new TarArchive()
                : null;
    }

    /** Content that can't be opened, for this reason. */
    static Blob unreadable(Stat archive, String reason) {
        return new Blob(archive, 0, 0, new Packing.Unreadable(reason));
    }
}
