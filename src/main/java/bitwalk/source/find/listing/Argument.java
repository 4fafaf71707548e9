package bitwalk.source.find.listing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import bitwalk.manifest.RunFiles;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Glob;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.GlobExpander;
import org.jspecify.annotations.Nullable;

/**
 * An INPUT as it was typed, and where it leads.
 *
 * @param stat null for a glob
 */
public record Argument(
        String typed, Location location, @Nullable Stat stat) {
    /** Fewer arguments in one folder of a store are asked for one by one, since the folder may be huge. */
    private static final int MANY = 16;

    /** Where many lie in one folder of a store, one listing takes the place of several requests for each. */
    public static List<Argument> locate(Storage storage, List<String> inputs) throws IOException {
        Map<String, Location> places = new LinkedHashMap<>();
        for (String typed : inputs) {
            if (typed.isEmpty()) {
                throw new RefusedException("an input's name is empty");
            }
            places.put(typed, storage.locate(typed));
        }
        Map<Location, Stat> listed = new HashMap<>();
        Map<Location, Long> counts = places.values().stream()
                .filter(Location::isOnObjectStore)
                .collect(groupingBy(Location::parent, counting()));
        for (Map.Entry<Location, Long> folder : counts.entrySet()) {
            try {
                if (folder.getValue() >= MANY) {
                    storage.on(folder.getKey())
                            .listUnsorted(folder.getKey())
                            .forEach(stat -> listed.put(stat.location(), stat));
                }
            } catch (FileNotFoundException | AccessDeniedException expected) {
                // Each argument is then asked for, and gets its own message.
            }
        }
        List<Argument> arguments = new ArrayList<>();
        for (Map.Entry<String, Location> place : places.entrySet()) {
            Stat stat = listed.get(place.getValue());
            arguments.add(new Argument(
                    place.getKey(), place.getValue(), stat != null ? stat : storage.stat(place.getValue())));
        }
        return arguments;
    }

    public boolean isFolder() {
        return stat != null && stat.isFolder();
    }

    /** The folder that it is or lies in. For a glob, that is the last one before a wildcard. */
    Location home(Folders folders) throws IOException {
        if (stat == null) {
            int wildcard = StringUtils.indexOfAny(location.path(), "*?[{");
            return new Location(
                            location.root(),
                            wildcard < 0 ? location.path() : location.path().substring(0, wildcard))
                    .parent();
        }
        Location data = location.child(RunFiles.DATA);
        return !isFolder() ? location.parent() : folders.isRun(location) && folders.isFolder(data) ? data : location;
    }

    /** The problem of the run that it is or lies in; otherwise an empty name. */
    public String problemOfRun(Storage storage, Folders folders) throws IOException {
        Location home = home(folders);
        Location run = home.name().equals(RunFiles.DATA) ? home.parent() : home;
        boolean isPart = stat == null ? typed.endsWith(".parquet") : RunFiles.isParquetPart(stat);
        RunFiles files =
                (isFolder() || isPart || !run.equals(home)) && folders.isRun(run) ? RunFiles.peek(storage, run) : null;
        return files == null ? "" : requireNonNullElse(files.manifest().setting("problem"), "");
    }

    /** What a glob matches, and the folders that a wildcard may not enter. Throws {@link RefusedException} if it is no glob. */
    Set<Node> matches(Folders folders, boolean asJudges) throws IOException {
        if (!StringUtils.containsAny(location.path(), "*?[{")) {
            throw new RefusedException(typed + " does not exist");
        }
        Set<Node> matches = new LinkedHashSet<>();
        try {
            for (String alternative : GlobExpander.expand(location.below(home(folders)))) {
                collect(home(folders), List.of(alternative.split("/+", -1)), folders, asJudges, matches);
            }
        } catch (IllegalArgumentException e) {
            throw new RefusedException(location.shown() + " does not exist, and is no valid glob: " + Reason.of(e));
        }

        return matches;
    }

    /** Hadoop's own walk fails on a folder that holds a name with a colon. */
    private static void collect(
            Location folder, List<String> names, Folders folders, boolean asJudges, Set<Node> matches)
            throws IOException {
        List<String> rest = names.subList(1, names.size());
        boolean anyDepth = names.get(0).equals("**") && !rest.isEmpty();
        if (anyDepth) {
            collect(folder, rest, folders, asJudges, matches);
        }
        Pattern first = Glob.compile(names.get(0));
        List<Node> matching = folders.list(folder).stream()
                .filter(node -> first.matcher(node.name()).matches())
                .toList();
        folders.listAhead(rest.isEmpty() ? List.of() : matching);
        for (Node node : matching) {
            if (!rest.isEmpty()
                    && node.isFolder()
                    && (!StringUtils.containsAny(names.get(0), "*?[{") || folders.whyClosed(node, asJudges) == null)) {
                // As in bash, ** ends at a link, so no loop of links can trap it.
                collect(node.location(), anyDepth && !node.stat().link() ? names : rest, folders, asJudges, matches);
            } else if (rest.isEmpty() || node.isFolder()) {
                matches.add(node);
            }
        }
    }
}
