package bitwalk.source.find.pairing;

import static java.util.Objects.requireNonNull;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.listing.Folders;
import bitwalk.source.find.names.WordSwap;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a folder's twins: the folders whose path has an answer word for one of its input words, as {@code outputs/a} for {@code inputs/a}. */
final class Twins {
    /** {@code top} is the folder whose name has the answer word. It is {@code folder}, or lies above it. */
    record Twin(Location folder, Location top, WordSwap swap) {}

    private final Folders folders;
    private final Location base;
    private final Map<Location, List<Twin>> known = new HashMap<>();

    Twins(Folders folders, Location base) {
        this.folders = folders;
        this.base = base;
    }

    /** The nearest first. Each one's {@code top} exists. */
    List<Twin> of(Location folder) throws IOException {
        List<Twin> twins = known.get(folder);
        if (twins == null) {
            twins = new ArrayList<>();
            for (Location sibling : siblingsToTry(folder)) {
                WordSwap swap = WordSwap.between(folder.name(), sibling.name());
                if (swap != null && !swap.words().isEmpty() && folders.isFolder(sibling)) {
                    twins.add(new Twin(sibling, sibling, swap));
                }
            }
            if (!folder.path().isEmpty()) {
                for (Twin above : of(folder.parent())) {
                    twins.add(new Twin(above.folder().child(folder.name()), above.top(), above.swap()));
                }
            }
            known.put(folder, twins);
        }
        return twins;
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
