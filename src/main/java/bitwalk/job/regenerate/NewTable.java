package bitwalk.job.regenerate;

import static java.util.Objects.requireNonNull;

import bitwalk.job.update.TableCheck;
import bitwalk.manifest.RunFiles;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.ScannedTable;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code regenerate} puts a data set's files.
 *
 * @param old a file or a folder
 * @param oneFile whether the new data set is a file too, and not a folder
 */
record NewTable(Stat old, Location location, boolean oneFile) {
    /** Throws {@link RefusedException} unless the inputs are a table, and it, its copy and the run all lie apart. */
    static NewTable of(Storage storage, String table, Inputs found, String wanted, Location run) throws IOException {
        if (!found.files().isEmpty()) {
            String example = found.files().get(0).name();
            throw new RefusedException(
                    table + " holds contest files, such as " + example
                            + "; 'check --update' mends their answers. If it is a table after all, leave them out with --exclude");
        }
        Stat old = storage.stat(storage.locate(table));
        if (old == null || storage.exists(old.location().child(RunFiles.MANIFEST))) {
            throw new RefusedException(
                    table + " is a " + (old == null ? "glob" : "run") + "; name a table's file or folder");
        }
        Location location = storage.locate(wanted);
        requireApart(storage, old.location(), location, run);
        TableName name = old.isFolder() ? null : TableName.of(location.name());
        if (name != null && !sameFormat(name, requireNonNull(TableName.of(old.name())))) {
            throw new RefusedException("the new table has the format and compression of " + old.name() + ", so "
                    + location.name() + " would be misnamed");
        }
        return new NewTable(old, location, name != null);
    }

    private static boolean sameFormat(TableName one, TableName other) {
        Set<TableName.Kind> json = Set.of(TableName.Kind.JSON, TableName.Kind.JSON_LINES);
        return one.compression().equals(other.compression())
                && (one.kind() == other.kind() || json.containsAll(List.of(one.kind(), other.kind())));
    }

    /** The folders are null for tables of a catalog, which are not checked. */
    static void requireApart(Storage storage, @Nullable Location old, @Nullable Location fresh, Location run)
            throws IOException {
        requireApart(storage, fresh, "the new table", old, "the table");
        requireApart(storage, run, "the run", old, "the table");
        requireApart(storage, run, "the run", fresh, "the new table");
    }

    private static void requireApart(
            Storage storage, @Nullable Location one, String what, @Nullable Location other, String otherWhat)
            throws IOException {
        if (one == null || other == null) {
            return;
        }
        Location real = storage.real(one);
        Location otherReal = storage.real(other);
        if (real.holds(otherReal) || otherReal.holds(real)) {
            throw new RefusedException(
                    what + " " + one.shown() + " must lie apart from " + otherWhat + " " + other.shown());
        }
    }

    /** Puts the written files into the draft under their names, with copies of the folder's other files. */
    TableCopy.Others assemble(Storage storage, TableCheck answers, List<ScannedTable.Written> written, Location draft)
            throws IOException {
        TableCopy copy = new TableCopy(storage, answers, old.location());
        for (ScannedTable.Written file : written) {
            copy.place(
                    file.file(),
                    old.isFolder() ? old.location().child(file.name()) : old.location(),
                    oneFile ? draft : draft.child(file.name()));
        }
        return old.isFolder() ? copy.addOthers(draft) : TableCopy.Others.NONE;
    }
}
