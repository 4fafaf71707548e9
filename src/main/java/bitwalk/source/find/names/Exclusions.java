package bitwalk.source.find.names;

import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The values of {@code --exclude}. One without a slash is held against every name below the arguments. One with a slash
 * is a path: below an argument, below the folder that holds all arguments, or starting with an argument as it was typed.
 */
public final class Exclusions {
    private record Rule(String typed, Pattern pattern, Set<Location> roots) {
        boolean covers(Location place) {
            for (Location below = place; !below.path().isEmpty(); below = below.parent()) {
                if (roots.contains(below.parent())
                        && pattern.matcher(place.below(below.parent())).matches()) {
                    return true;
                }
            }
            return false;
        }
    }

    private final List<Rule> rules = new ArrayList<>();

    /** {@code arguments} says where each argument leads. */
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
            rules.add(new Rule(
                    typed, Glob.compileWithContents(path.replaceAll("^/+|(?<![^/{,])\\./|(?<=/)/", "")), roots));
        } catch (IllegalArgumentException e) {
            throw new RefusedException("--exclude " + typed + " is no valid glob: " + Reason.of(e));
        }
    }

    /** Whether this file or folder is left out, or a folder above it is. */
    public boolean covers(Location place) {
        return !rules.isEmpty() && rules.stream().anyMatch(rule -> rule.covers(place));
    }

    /** Whether this one of the globs leaves it out. */
    public boolean covers(String glob, Location place) {
        return rules.stream().anyMatch(rule -> rule.typed.equals(glob) && rule.covers(place));
    }
}
