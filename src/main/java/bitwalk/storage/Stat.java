package bitwalk.storage;

/**
 * What a listing says of a file or folder. A link has the kind, length and time of its target.
 *
 * @param modified in the file system's own unit, so compare it only with times from the same one
 * @param isPublic false if its mode keeps others from reading it
 */
public record Stat(Location location, Kind kind, long length, long modified, boolean link, boolean isPublic) {
    public Stat(Location location, Kind kind, long length, long modified, boolean link) {
        this(location, kind, length, modified, link, true);
    }

    /** {@code SPECIAL} is a pipe, socket or device. A link to nothing is a {@code FILE} that can't be opened. */
    public enum Kind {
        FILE,
        FOLDER,
        SPECIAL
    }

    public boolean isFolder() {
        return kind == Kind.FOLDER;
    }

    public String name() {
        return location.name();
    }
}
