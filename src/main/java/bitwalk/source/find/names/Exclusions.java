package bitwalk.source.find.names;

import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobPattern;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@code --exclude}. One without a slash is held against every name below the arguments. One with a slash
 * is a path: below an argument, below the folder that holds all arguments, or starting with an argument as it was typed.
 */
public final class Exclusions {
    /** A null among the {@code names} stands for any number of folders. */
    private record Rule(String typed, List<@Nullable GlobPattern> names, Set<Location> roots) {}

    private final List<Rule> rules = new ArrayList<>();

    /** {@code roots} are the base and the folder of the answers. {@code arguments} says where each argument leads. */
    public Exclusions(List<String> globs, List<Location> roots, Map<String, Location> arguments)
            throws RefusedException {
        Set<Location> allRoots = new HashSet<>(roots);
        allRoots.addAll(arguments.values());
        for (String glob : globs) {
            String path = StringUtils.stripEnd(glob, "/");
            add(glob, path.contains("/") ? path : "**/" + path, allRoots);
            for (Map.Entry<String, Location> argument : arguments.entrySet()) {
                String start = StringUtils.stripEnd(argument.getKey(), "/") + "/";
                if (path.startsWith(start)) {
                    add(glob, path.substring(start.length()), Set.of(argument.getValue()));
                }
            }
        }
    }

    private void add(String typed, String path, Set<Location> roots) throws RefusedException {
        try {
            for (String alternative : GlobExpander.expand(path)) {
                List<@Nullable GlobPattern> names = new ArrayList<>();
                for (String name : alternative.split("/", -1)) {
                    if (!name.isEmpty() && !name.equals(".")) {
                        names.add(name.equals("**") ? null : new GlobPattern(name));
                    }
                }
                rules.add(new Rule(typed, names, roots));
            }
        } catch (IOException | RuntimeException e) {
            throw new RefusedException("--exclude " + typed + " is no valid glob: " + Reason.of(e));
        }
    }

    /** Whether this file or folder is left out, or a folder above it is. */
    boolean covers(Location location) {
        return !rules.isEmpty() && rules.stream().anyMatch(rule -> covers(rule, location));
    }

    /** The globs that cover none of these. */
    public List<String> idle(Supplier<Stream<Location>> locations) {
        Map<String, Boolean> matched = new LinkedHashMap<>();
        for (Rule rule : rules) {
            matched.merge(
                    rule.typed(), locations.get().anyMatch(location -> covers(rule, location)), Boolean::logicalOr);
        }
        return matched.keySet().stream()
                .filter(glob -> !matched.getOrDefault(glob, false))
                .toList();
    }

    private static boolean covers(Rule rule, Location location) {
        Location root = location;
        while (!root.path().isEmpty()) {
            root = root.parent();
            if (rule.roots().contains(root)
                    && startsWith(List.of(location.below(root).split("/", -1)), rule.names())) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWith(List<String> path, List<@Nullable GlobPattern> names) {
        if (names.isEmpty() || path.isEmpty()) {
            return names.isEmpty();
        }
        GlobPattern first = names.get(0);
        List<String> below = path.subList(1, path.size());
        List<@Nullable GlobPattern> rest = names.subList(1, names.size());
        return first == null
                ? startsWith(path, rest) || startsWith(below, names)
                : first.matches(path.get(0)) && startsWith(below, rest);
    }
}
