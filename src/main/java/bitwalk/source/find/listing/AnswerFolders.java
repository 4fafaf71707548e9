package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the other folders in which the answers of a folder's inputs may lie. */
public final class AnswerFolders {
    private static final List<String> MIRROR_NAMES = List.of("out", "output", "Out", "Output", "OUT", "OUTPUT");

    /**
     * A folder whose path has an answer word for an input word, as {@code outputs/a} for {@code inputs/a}.
     *
     * @param top the folder whose name has the answer word. It is {@code folder}, or lies above it
     */
    public record Twin(Location folder, Location top, WordSwap swap) {}

    private final Folders folders;
    private final Location base;
    private final @Nullable Location answersFolder;
    private final Map<Location, List<Location>> usual = new HashMap<>();
    private final Map<Location, List<Twin>> twins = new HashMap<>();

    public AnswerFolders(Listing listing) {
        this.folders = listing.folders;
        this.base = listing.base;
        this.answersFolder = listing.answersFolder;
    }

    /** The folder itself, unless {@code --answers} is given, and then its mirrors. */
    public List<Location> usual(Location folder) throws IOException {
        List<Location> known = usual.get(folder);
        if (known == null) {
            known = new ArrayList<>(answersFolder == null ? List.of(folder) : List.of());
            known.addAll(mirrors(folder));
            usual.put(folder, known);
        }
        return known;
    }

    /** Its place below {@code --answers}, or else the folders that stand to it as {@code out} does to {@code in}. */
    public List<Location> mirrors(Location folder) throws IOException {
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
            for (String name : MIRROR_NAMES) {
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
     * The nearest {@code in} or {@code input} folder. A set may lie below {@code /input} by chance, so one above the arguments
     * counts only if the same path exists below its {@code out}.
     */
    public @Nullable Location inputFolderAbove(Location folder) throws IOException {
        Location named = base.holds(folder) ? base : folder;
        for (Location above = folder; !above.path().isEmpty(); above = above.parent()) {
            if (Conventions.isInputFolder(above.name())) {
                return named.holds(above) || isMirrored(named, above) ? above : null;
            }
        }
        return null;
    }

    private boolean isMirrored(Location folder, Location inputFolder) throws IOException {
        for (String name : MIRROR_NAMES) {
            if (folders.isFolder(inputFolder.sibling(name).child(folder.below(inputFolder)))) {
                return true;
            }
        }
        return false;
    }

    /** The nearest first. Each one's {@code top} exists. There are none if {@code --answers} says where the answers are. */
    public List<Twin> twins(Location folder) throws IOException {
        List<Twin> known = answersFolder != null || folder.path().isEmpty() ? List.of() : twins.get(folder);
        if (known == null) {
            known = new ArrayList<>();
            for (Location sibling : siblingsToTry(folder)) {
                WordSwap swap = WordSwap.between(folder.name(), sibling.name());
                if (swap != null && !swap.words().isEmpty() && folders.isFolder(sibling)) {
                    known.add(new Twin(sibling, sibling, swap));
                }
            }
            for (Twin above : twins(folder.parent())) {
                known.add(new Twin(above.folder.child(folder.name()), above.top, above.swap));
            }
            twins.put(folder, known);
        }
        return known;
    }

    /** A folder above the arguments may be huge or closed to us, so there the usual names are tried one by one. */
    private List<Location> siblingsToTry(Location folder) throws IOException {
        if (!WordSwap.hasInputWord(folder.name())) {
            return List.of();
        }
        return base.holds(folder.parent())
                ? folders.list(folder.parent()).stream().map(Node::location).toList()
                : WordSwap.usual(folder.name()).stream()
                        .map(swap -> folder.sibling(requireNonNull(swap.applyTo(folder.name()))))
                        .toList();
    }
}
