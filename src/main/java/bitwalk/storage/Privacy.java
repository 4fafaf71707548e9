package bitwalk.storage;

import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Keeps what is made from private data private. On an object store, which has no modes, it does nothing. */
public final class Privacy {
    private static final int GROUP = 070;
    private static final int OTHERS = 07;

    private Privacy() {}

    /**
     * Closes {@code made} to its group and to others, unless they may read each of the {@code sources}. The folders above a source
     * count too, but for those that are also above {@code home}, the place where {@code made} will lie.
     */
    public static void inherit(Storage storage, Location made, Location home, Collection<Stat> sources)
            throws IOException {
        Volume.Access own = storage.on(made).access(made);
        if (own == null) {
            return;
        }
        int mode = own.mode();
        Set<Location> folders = new HashSet<>();
        for (Stat source : sources) {
            if (source.isFolder() || !source.isPublic()) {
                mode &= openedBy(storage, source.location(), own);
            }
            Location above = (source.link() ? storage.real(source.location()) : source.location()).parent();
            for (; !above.holds(home) && folders.add(above); above = above.parent()) {
                mode &= openedBy(storage, above, own);
            }
            if ((mode & (GROUP | OTHERS)) == 0) {
                break;
            }
        }
        int narrowed = mode;
        storage.copyMode(made, made, old -> narrowed);
    }

    /** Closes a work folder to all but its owner. If it is {@code shared}, those who may write there keep their access, as executors must. */
    public static void close(Storage storage, Location folder, boolean shared) throws IOException {
        storage.makeFolders(folder);
        storage.copyMode(
                folder,
                folder,
                mode -> mode & ~(shared && (mode & 020) != 0 ? 0 : GROUP) & ~(shared && (mode & 02) != 0 ? 0 : OTHERS));
    }

    /** A mask without the bits of those who may not read the file, or pass through the folder. */
    private static int openedBy(Storage storage, Location source, Volume.Access made) throws IOException {
        Stat stat = source.isOnObjectStore() ? null : storage.stat(source);
        Volume.Access access = stat == null ? null : storage.on(source).access(source);
        if (stat == null || access == null) {
            return ~0;
        }
        int right = stat.isFolder() ? 01 : 04;
        boolean toGroup = (access.mode() & right << 3) != 0 && access.group().equals(made.group());
        return (access.mode() & right) != 0 ? ~0 : toGroup ? ~OTHERS : ~(GROUP | OTHERS);
    }
}
