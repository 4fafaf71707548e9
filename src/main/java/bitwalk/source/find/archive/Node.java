package bitwalk.source.find.archive;

import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;

/** A file or folder in a listing. In an archive, {@code stat} says where it would be if that were a folder. */
public record Node(Stat stat, Blob blob) {
    public static Node of(Stat stat) {
        return new Node(stat, Blob.of(stat));
    }

    public Location location() {
        return stat.location();
    }

    public String name() {
        return stat.name();
    }

    public boolean isFolder() {
        return stat.isFolder();
    }

    public boolean isFile() {
        return stat.kind() == Stat.Kind.FILE;
    }
}
