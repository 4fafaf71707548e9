package bitwalk.source.find.listing;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where many arguments lie in one folder of a store, one listing takes the place of several requests for each. */
public final class NamedFiles {
    /** Fewer are asked for one by one, since their folder may be huge. */
    private static final int MANY = 16;

    private NamedFiles() {}

    /** Those of the arguments that such listings show to be files. */
    public static Map<Location, Stat> among(Storage storage, List<Location> arguments) throws IOException {
        Map<Location, Set<Location>> byFolder =
                arguments.stream().filter(Location::isOnObjectStore).collect(groupingBy(Location::parent, toSet()));
        Map<Location, Stat> files = new HashMap<>();
        for (Map.Entry<Location, Set<Location>> folder : byFolder.entrySet()) {
            if (folder.getValue().size() < MANY) {
                continue;
            }
            try {
                storage.listUnsorted(folder.getKey()).stream()
                        .filter(entry -> !entry.isFolder() && folder.getValue().contains(entry.location()))
                        .forEach(file -> files.put(file.location(), file));
            } catch (FileNotFoundException | AccessDeniedException expected) {
                // Each argument is then asked for, and gets its own message.
            }
        }
        return files;
    }
}
