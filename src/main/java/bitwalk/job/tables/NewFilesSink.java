package bitwalk.job.tables;

import static java.util.Objects.requireNonNull;

import bitwalk.job.InputSource;
import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Committer;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.Changes;
import bitwalk.source.table.ScannedTable;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes a new table of plain files: one file, or a folder with copies of all else that the old one holds. */
final class NewFilesSink extends TableSink {
    private static final String ASSEMBLED = "assembled";

    private final String target;
    private @Nullable Stat old;
    private @Nullable Committer committer;

    /** The new table as it was about to be published, with the length of each of its files. */
    private record Assembled(TableCopy.Others others, Map<String, Long> lengths) {}

    NewFilesSink(InputSource source, String target) {
        super(source);
        this.target = target;
    }

    /** Refuses inputs that are no table, and a place that is taken. An interrupted driver may have put our own table there. */
    @Override
    public void begin(Draft draft) throws IOException {
        Storage storage = draft.storage();
        String table = source.selection().inputs().get(0);
        if (!source.inputs().files().isEmpty()) {
            throw new RefusedException(
                    table + " holds contest files, such as "
                            + source.inputs().files().get(0).name()
                            + "; 'check --update' fixes their answers. If it is a table after all, leave them out with --exclude");
        }
        old = storage.stat(storage.locate(table));
        if (old == null || storage.exists(old.location().child(RunFiles.MANIFEST))) {
            throw new RefusedException(
                    table + " is a " + (old == null ? "glob" : "run") + "; name a table's file or folder");
        }
        Location location = storage.locate(target);
        requireApart(draft, old.location(), location);
        TableName name = old.isFolder() ? null : TableName.of(location.name());
        if (name != null && !sameFormat(name, requireNonNull(TableName.of(old.name())))) {
            throw new RefusedException("the new table has the format and compression of " + old.name() + ", so "
                    + location.name() + " would be misnamed");
        }
        committer = draft.beginTable(location);
        if (!committer.isFree() && publishedEarlier(draft, committer.target()) == null) {
            throw new RefusedException(
                    location.shown() + " exists, and bitwalk replaces no data set; delete it, or choose another name");
        }
        committer.requireSeen(draft.cluster());
    }

    @Override
    String deliver(Changes changes, Draft draft, Outcome outcome) throws IOException {
        Committer table = requireNonNull(committer);
        Assembled assembled = publishedEarlier(draft, table.target());
        if (assembled == null) {
            Stat top = requireNonNull(old);
            // A table of one file becomes a folder, unless the new name has a table's extension.
            boolean oneFile = !top.isFolder()
                    && TableName.of(draft.storage().locate(target).name()) != null;
            TableCopy copy = new TableCopy(draft.storage(), tableOf(draft), withPaths(draft), top.location());
            for (ScannedTable.Written file :
                    tableOf(draft).write(draft.cluster(), changes, withPaths(draft), table.scratch())) {
                copy.place(
                        file.file(),
                        top.isFolder() ? top.location().child(file.name()) : top.location(),
                        oneFile ? table.draft() : table.draft().child(file.name()));
            }
            assembled = new Assembled(
                    top.isFolder() ? copy.addOthers(table.draft()) : TableCopy.Others.NONE,
                    lengthsAt(draft.storage(), table.draft()));
            draft.journal().store(draft.storage(), ASSEMBLED, assembled);
            table.publishTable(draft.cluster());
        }
        tellWritten(draft.storage().locate(target).shown(), changes, outcome);
        outcome.lines(Outcome.Place.LAST)
                .list("Described:", assembled.others.described().stream().map(name -> "the answer column in " + name))
                .list("Copied:", assembled.others.copied().stream())
                .list("No copy:", assembled.others.left().stream());
        // Nothing else is left as it was.
        return "";
    }

    private static @Nullable Assembled publishedEarlier(Draft draft, Location table) throws IOException {
        Assembled recorded = draft.journal().recall(draft.storage(), ASSEMBLED);
        return recorded != null
                        && draft.storage().exists(table)
                        && recorded.lengths.equals(lengthsAt(draft.storage(), table))
                ? recorded
                : null;
    }

    private static Map<String, Long> lengthsAt(Storage storage, Location table) throws IOException {
        Stat top = requireNonNull(storage.stat(table));
        return (top.isFolder() ? storage.on(table).filesBelow(table) : List.of(top))
                .stream().collect(Collectors.toMap(file -> file.location().below(table), Stat::length));
    }

    private static boolean sameFormat(TableName one, TableName other) {
        Set<TableName.Kind> json = Set.of(TableName.Kind.JSON, TableName.Kind.JSON_LINES);
        return one.compression().equals(other.compression())
                && (one.kind() == other.kind() || json.containsAll(List.of(one.kind(), other.kind())));
    }

    /** The table, its copy and the run must all lie apart. The folders are null for tables of a catalog, which are not checked. */
    static void requireApart(Draft draft, @Nullable Location old, @Nullable Location fresh) throws IOException {
        requireApart(draft.storage(), fresh, "the new table", old, "the table");
        requireApart(draft.storage(), draft.output(), "the run", old, "the table");
        requireApart(draft.storage(), draft.output(), "the run", fresh, "the new table");
    }

    private static void requireApart(
            Storage storage, @Nullable Location one, String what, @Nullable Location other, String otherWhat)
            throws IOException {
        if (one != null
                && other != null
                && (storage.real(one).holds(storage.real(other))
                        || storage.real(other).holds(storage.real(one)))) {
            throw new RefusedException(
                    what + " " + one.shown() + " must lie apart from " + otherWhat + " " + other.shown());
        }
    }
}
