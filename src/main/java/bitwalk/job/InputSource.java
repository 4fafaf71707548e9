package bitwalk.job;

import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.files.InvalidInputs;
import bitwalk.source.files.Staging;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerUse;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.ScannedTable;
import bitwalk.source.table.TableSource;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.lake.LakeSession;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All that the INPUT arguments stand for, as one source: files, then tables. */
public record InputSource(SparkWorkers spark, Selection selection, Inputs inputs, ReadOptions reading)
        implements Source {
    /** As {@link InputFinder#find}, but it also knows the tables in Spark's catalogs, and settles which snapshots are read. */
    public static Inputs find(SparkWorkers spark, Selection selection, AnswerUse answers) throws IOException {
        List<LakeTable> tables = new ArrayList<>();
        List<String> paths = new ArrayList<>();
        for (String argument : selection.inputs().stream().distinct().toList()) {
            LakeTable named = LakeSession.named(spark, argument);
            if (named == null) {
                paths.add(argument);
            } else {
                tables.add(named);
            }
        }
        Inputs found = paths.isEmpty()
                ? Inputs.NONE
                : InputFinder.find(spark, tables.isEmpty() ? selection : selection.forFiles(paths), answers);
        List<LakeTable> pinned = new ArrayList<>();
        for (LakeTable table :
                Stream.concat(found.lakeTables().stream(), tables.stream()).toList()) {
            pinned.add(LakeSession.pinned(spark, table));
        }
        return found.withLakeTables(pinned);
    }

    /** Throws {@link RefusedException} if there turns out to be no contest file. */
    @Override
    public Catalog split(Workers workers, Location scratch, Grain grain) throws IOException {
        Inputs readable = withinReach(scratch);
        Catalog catalog = new FileSource(readable.files(), readable.unpaired(), reading).split(workers, scratch, grain);
        if (readable.hasTable()) {
            catalog = catalog.and(tablesOf(readable, LakeExport.Purpose.READ).split(workers, scratch, grain));
        }
        catalog.notes().merge(inputs.notes());
        requireInput(catalog);
        if (reading.strict()) {
            catalog = catalog.and(new InvalidInputs(inputs.mustBeInvalid(), reading).split(workers, scratch, grain));
        }
        return catalog;
    }

    /** For inputs that are all tables. */
    public ScannedTable splitToRewrite(LakeExport.Purpose purpose, Location scratch, Grain grain) throws IOException {
        ScannedTable table = tablesOf(withinReach(scratch), purpose).scan(scratch, grain);
        table.notes().merge(inputs.notes());
        requireInput(table);
        return table;
    }

    private Inputs withinReach(Location scratch) throws IOException {
        return Staging.stage(spark, inputs, scratch.child("staged"));
    }

    private TableSource tablesOf(Inputs readable, LakeExport.Purpose purpose) {
        return new TableSource(
                spark,
                readable.tables(),
                readable.lakeTables(),
                purpose,
                selection.table(),
                selection.onlyMissing(),
                reading);
    }

    /** To find that no answer is missing is a success. */
    private void requireInput(Catalog catalog) throws RefusedException {
        Map<Skip, Long> skipped = catalog.notes().skipped();
        if (catalog.files() > 0 || skipped.containsKey(Skip.ANSWERED)) {
            return;
        }
        String why = !inputs.hasTable()
                ? ", only binaries"
                : ": no row " + (skipped.containsKey(Skip.UNSELECTED) ? "that --where selects " : "")
                        + "has a value in the column '"
                        + requireNonNullElse(selection.table().inputColumn(), "input") + "'";
        throw new RefusedException("no input in " + String.join(", ", selection.inputs()) + why);
    }
}
