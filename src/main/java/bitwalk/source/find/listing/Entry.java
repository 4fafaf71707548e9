package bitwalk.source.find.listing;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.storage.Location;
import bitwalk.text.Fault;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a file or folder that the walk has met.
 *
 * @param skip why it holds no cases; null if it does, or if its whole folder counts as skipped
 * @param refusal why an archive can't be read. It is an input then, so that it gets a row that says so
 */
public record Entry(
        Node node,
        Origin origin,
        Role role,
        @Nullable Skip skip,
        @Nullable Fault refusal) {
    /** It is an argument, or a glob has matched it, or it lies in a folder or archive. */
    public enum Origin {
        NAMED,
        MATCHED,
        MET
    }

    /** Where two arguments lead to one file, the earlier role counts. */
    public enum Role {
        INPUT,
        TABLE,
        LAKE_TABLE,
        /** A folder or archive whose files have entries of their own. */
        OPENED,
        ANSWER,
        /** It is paired too, so that its answer file is left out with it. */
        EXCLUDED_INPUT,
        NONE
    }

    Entry(Node node, Origin origin, Role role, @Nullable Skip skip) {
        this(node, origin, role, skip, null);
    }

    public Location location() {
        return node.location();
    }
}
