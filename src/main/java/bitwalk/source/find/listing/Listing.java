package bitwalk.source.find.listing;

import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Roles;
import bitwalk.storage.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the arguments lead to.
 *
 * @param groups the entries of each walk through a folder, archive or run; a file named or matched is a group of one
 * @param base the deepest folder that holds all arguments; input files are named by their path below it
 * @param answersApart whether {@code answersFolder} holds no argument, so that nothing in it is an input
 * @param refusals for each archive that can't be read, the reason
 */
public record Listing(
        List<List<Entry>> groups,
        Location base,
        @Nullable Location answersFolder,
        boolean answersApart,
        Roles roles,
        Map<Location, String> refusals,
        List<Location> leftovers,
        List<Location> used,
        List<String> warnings,
        Folders.Snapshot folders) {
    /** A file, or a folder that was not entered. */
    public record Entry(Node node, Origin origin, Hint hint) {
        Entry(Node node, Origin origin) {
            this(node, origin, Hint.NONE);
        }
    }

    /** What tells a table's data from files that are only named like it. */
    enum Hint {
        NONE,
        /** Below a folder such as {@code _temporary}. */
        IN_WORK_FOLDER,
        /** A CSV or JSON file that was named or matched, and whose first line has only numbers. */
        CONTEST_TEXT
    }

    /** How an entry was reached. */
    enum Origin {
        NAMED,
        MATCHED,
        RUN_PART,
        IN_FOLDER,
        IN_ARCHIVE,
        NESTED_RUN,
        /** A folder such as Kattis's {@code invalid_input}. */
        INVALID_TESTS,
        /** A folder of a Kattis package other than {@code data}. */
        PACKAGE_PART,
        /** A link to a folder that is read under another name. */
        REPEATED_FOLDER,
        /** Below an {@code out} folder that a walk met, or an {@code --answers} folder that lies apart. */
        IN_ANSWER_FOLDER,
        /** Below an {@code --answers} folder that holds the inputs too. */
        IN_SHARED_FOLDER,
        /** Below the {@code out} folder beside an {@code in} folder that is an argument. */
        IN_MIRROR
    }
}
