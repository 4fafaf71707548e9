package bitwalk.job;

import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.source.Catalog;
import bitwalk.source.Skip;
import bitwalk.source.Source;
import bitwalk.source.files.FileSource;
import bitwalk.source.files.InvalidInputs;
import bitwalk.source.files.Staging;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.ScannedTable;
import bitwalk.source.table.TableSource;
import bitwalk.spark.SparkWorkers;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Workers;
import java.io.IOException;
import java.util.Map;

/** All that the INPUT arguments stand for, as one source: files, then tables. */
public record InputSource(SparkWorkers spark, Selection selection, Inputs inputs, ReadOptions reading)
        implements Source {
    /** Throws {@link RefusedException} if there turns out to be no contest file. */
    @Override
    public Catalog split(Workers workers, Location scratch, Grain grain) throws IOException {
        Inputs readable = withinReach(scratch);
        Catalog catalog = new FileSource(readable.files(), readable.unpaired(), reading).split(workers, scratch, grain);
        if (!readable.tables().isEmpty()) {
            catalog = catalog.and(tablesOf(readable).split(workers, scratch, grain));
        }
        requireInput(catalog);
        if (reading.strict()) {
            catalog = catalog.and(new InvalidInputs(inputs.mustBeInvalid(), reading).split(workers, scratch, grain));
        }
        return catalog.after(inputs.remarks().warnings());
    }

    /** For inputs that are all tables. */
    public ScannedTable splitToRewrite(Location scratch, Grain grain) throws IOException {
        ScannedTable table = tablesOf(withinReach(scratch)).splitToRewrite(scratch, grain);
        requireInput(table.catalog());
        return table;
    }

    private Inputs withinReach(Location scratch) throws IOException {
        return Staging.stage(spark, inputs, scratch.child("staged"));
    }

    private TableSource tablesOf(Inputs readable) {
        return new TableSource(spark, readable.tables(), selection.table(), selection.onlyMissing(), reading);
    }

    /** To find that no answer is missing is a success. */
    private void requireInput(Catalog catalog) throws RefusedException {
        Map<Skip, Long> skipped = Skipped.of(inputs, catalog).counts();
        if (catalog.files() > 0 || skipped.containsKey(Skip.ANSWERED)) {
            return;
        }
        String why = inputs.tables().isEmpty()
                ? ", only binaries"
                : ": no row " + (skipped.containsKey(Skip.UNSELECTED) ? "that --where selects " : "")
                        + "has a value in the column '"
                        + requireNonNullElse(selection.table().inputColumn(), "input") + "'";
        throw new RefusedException("no input in " + String.join(", ", selection.inputs()) + why);
    }
}
