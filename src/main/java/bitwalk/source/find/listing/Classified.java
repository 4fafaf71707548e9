package bitwalk.source.find.listing;

import bitwalk.source.Skip;
import bitwalk.source.find.archive.Node;
import bitwalk.source.find.names.Conventions;
import bitwalk.source.find.names.TableName;
import org.jspecify.annotations.Nullable;

/**
 * A file, or a folder that was not entered, with what its name and its place say of it.
 *
 * @param skip why it is not read as an input or a table; null if it is, or if its whole folder counts as skipped
 */
record Classified(Node node, Role role, @Nullable Skip skip) {
    enum Role {
        INPUT,
        /** It is named like an input, but a writer of tables may have left it beside its data. */
        MARKER_OR_INPUT,
        TABLE,
        ANSWER,
        /** Only its pairing can show it to be an answer file. */
        MAYBE_ANSWER,
        NONE
    }

    static Classified skipped(Node node, Skip reason) {
        return new Classified(node, Role.NONE, reason);
    }

    /** Whether it has this role, and is not skipped. */
    boolean is(Role wanted) {
        return role == wanted && skip == null;
    }

    boolean isInput() {
        return is(Role.INPUT) || is(Role.MARKER_OR_INPUT);
    }

    /** Whether it shows its folder to be a judge's, and no table. {@code output07.txt} does, whether or not answers are looked for. */
    boolean isContestFile() {
        return is(Role.INPUT) || (skip == Skip.ANSWER && Conventions.isInput(node.name()));
    }

    /** Such a file more likely describes the files beside it than holds tests. */
    boolean isJson() {
        TableName name = TableName.of(node.name());
        return name != null && name.kind() == TableName.Kind.JSON;
    }
}
