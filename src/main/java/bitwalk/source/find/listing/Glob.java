package bitwalk.source.find.listing;

import bitwalk.source.find.archive.Node;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobPattern;

/**
 * Expands a pattern with Hadoop's syntax, plus {@code **} for any number of folders. Hadoop's own walk fails on a folder
 * that holds a name with a colon. The JDK's {@code PathMatcher} won't do, since it refuses nested braces, takes
 * {@code [^a]} literally, and matches only names that the JVM's locale can spell.
 */
final class Glob {
    private Glob() {}

    /** The last folder before a wildcard, or the location itself if it has none. */
    static Location base(Location pattern) {
        Location base = new Location(pattern.root(), "");
        for (String name : pattern.path().split("/", -1)) {
            if (name.chars().anyMatch(character -> "*?[{".indexOf(character) >= 0)) {
                break;
            }
            base = base.child(name);
        }
        return base;
    }

    /** Throws {@link RefusedException} if there are none. */
    static List<Node> matches(String argument, Location pattern, Folders folders, boolean asJudges) throws IOException {
        Location base = base(pattern);
        if (base.equals(pattern)) {
            throw new RefusedException(argument + " does not exist");
        }
        Set<Node> matches = new LinkedHashSet<>();
        try {
            for (String alternative : GlobExpander.expand(pattern.below(base))) {
                collect(base, List.of(alternative.split("/+", -1)), folders, asJudges, matches);
            }
        } catch (RuntimeException e) {
            throw new RefusedException(pattern.shown() + " does not exist, and is no valid glob: " + Reason.of(e));
        }
        if (matches.isEmpty()) {
            throw new RefusedException("nothing matches " + argument);
        }
        return List.copyOf(matches);
    }

    private static void collect(
            Location folder, List<String> names, Folders folders, boolean asJudges, Set<Node> matches)
            throws IOException {
        boolean anyDepth = names.get(0).equals("**") && names.size() > 1;
        List<String> rest = names.subList(1, names.size());
        if (anyDepth) {
            collect(folder, rest, folders, asJudges, matches);
        }
        GlobPattern first = new GlobPattern(names.get(0));
        List<Node> matching = folders.list(folder).stream()
                .filter(node -> first.matches(node.name()))
                .toList();
        if (names.size() > 1) {
            folders.listAhead(matching);
        }
        for (Node node : matching) {
            if (names.size() == 1) {
                matches.add(node);
            } else if (node.stat().isFolder() && (!first.hasWildcard() || folders.mayEnter(node, asJudges))) {
                // As in bash, ** ends at a link, so no loop of links can trap it.
                collect(node.location(), anyDepth && !node.stat().link() ? names : rest, folders, asJudges, matches);
            } else if (node.stat().isFolder()) {
                // A wildcard doesn't enter this folder. It is returned so that it counts as skipped.
                matches.add(node);
            }
        }
    }
}
