package bitwalk.source.find.listing;

import bitwalk.source.find.names.Conventions;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds mirrors. A mirror is another folder that holds the answer files of a folder's inputs, as {@code out} does for {@code in}. */
public record Mirrors(
        Folders folders, Location base, @Nullable Location answersFolder) {
    private static final List<String> NAMES = List.of("out", "output", "Out", "Output", "OUT", "OUTPUT");

    /** In the order in which they are tried. */
    public List<Location> of(Location folder) throws IOException {
        Location inputFolder = inputFolderAbove(folder);
        if (answersFolder != null) {
            // The answers of in/sub lie in DIR/in/sub or, if that holds nothing, in DIR/sub.
            Location samePath = answersFolder.child(folder.below(base));
            return inputFolder != null
                            && base.holds(inputFolder.parent())
                            && folders.list(samePath).isEmpty()
                    ? List.of(
                            answersFolder
                                    .child(inputFolder.parent().below(base))
                                    .child(folder.below(inputFolder)),
                            samePath)
                    : List.of(samePath);
        }
        Set<Location> mirrors = new LinkedHashSet<>();
        Location archive = folders.archiveAround(folder);
        for (Location anchor : inputFolder == null ? List.of(folder) : List.of(inputFolder, folder)) {
            for (String name : NAMES) {
                Location sibling = anchor.sibling(name);
                if (!sibling.equals(anchor)
                        && (archive == null || archive.holds(sibling))
                        && folders.isFolder(sibling)) {
                    mirrors.add(sibling.child(folder.below(anchor)));
                }
            }
        }
        return List.copyOf(mirrors);
    }

    /**
     * The nearest {@code in} or {@code input} folder. A set may lie below {@code /input} by chance, so one above the
     * arguments counts only if the same path exists below its {@code out}.
     */
    @Nullable
    public Location inputFolderAbove(Location folder) throws IOException {
        Location named = base.holds(folder) ? base : folder;
        for (Location above = folder; !above.path().isEmpty(); above = above.parent()) {
            if (Conventions.isInputFolder(above.name())) {
                return named.holds(above) || isMirrored(named, above) ? above : null;
            }
        }
        return null;
    }

    private boolean isMirrored(Location folder, Location inputFolder) throws IOException {
        for (String name : NAMES) {
            if (folders.isFolder(inputFolder.sibling(name).child(folder.below(inputFolder)))) {
                return true;
            }
        }
        return false;
    }
}
