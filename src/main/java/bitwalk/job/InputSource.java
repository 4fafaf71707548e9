package bitwalk.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import bitwalk.input.ReadOptions;
import bitwalk.job.engine.CaseSource;
import bitwalk.run.commit.Committer;
import bitwalk.source.Catalog;
import bitwalk.source.Skip;
import bitwalk.source.files.FileSource;
import bitwalk.source.files.InvalidInputs;
import bitwalk.source.files.Staging;
import bitwalk.source.find.InputFile;
import bitwalk.source.find.InputFinder;
import bitwalk.source.find.Inputs;
import bitwalk.source.find.listing.AnswerFileUse;
import bitwalk.source.find.listing.Argument;
import bitwalk.source.find.listing.LakeTable;
import bitwalk.source.find.listing.Selection;
import bitwalk.source.table.TableSource;
import bitwalk.source.table.lake.LakeExport;
import bitwalk.source.table.lake.LakeSession;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableUse;
import bitwalk.spark.SparkCluster;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.work.Cluster;
import bitwalk.work.IoThreads;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the INPUT arguments stand for, as one source: files, then tables. */
public record InputSource(SparkCluster spark, Selection selection, Inputs inputs, ReadOptions reading, TableUse use)
        implements CaseSource {
    /** How many of the files that {@code --only-missing} leaves out are kept as a sample. */
    public static final int SAMPLED_FILES = 32;

    /** Finds the inputs as {@link InputFinder#find} does, but also knows the tables in Spark's catalogs, and settles which snapshots are read. */
    public static InputSource of(SparkCluster spark, Selection selection, ReadOptions reading, AnswerFileUse answers)
            throws IOException {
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
                : spark.whileStarting(
                        () -> findFiles(spark, tables.isEmpty() ? selection : selection.forFiles(paths), answers));
        List<LakeTable> pinned = new ArrayList<>();
        for (LakeTable table :
                Stream.concat(found.lakeTables().stream(), tables.stream()).toList()) {
            pinned.add(LakeSession.pinned(spark, table));
        }
        Inputs all = found.withLakeTables(pinned);
        return new InputSource(spark, selection, all, all.reading(reading), TableUse.READ);
    }

    /** The same, for a table that will be written again, and so need not have an answer column yet. */
    public InputSource toRewrite(TableUse how) {
        return new InputSource(spark, selection, inputs, reading, how);
    }

    @Override
    public List<Object> settings() {
        List<Map<String, String>> snapshots = inputs.lakeTables().stream()
                .<Map<String, String>>map(table -> new TreeMap<>(Map.of(
                        "table", table.shown(), "format", table.format().provider(), "snapshot", table.snapshot())))
                .toList();
        return List.of(selection, reading, snapshots.isEmpty() ? Map.of() : Map.of("snapshots", snapshots));
    }

    private static Inputs findFiles(Cluster cluster, Selection selection, AnswerFileUse answers) throws IOException {
        try {
            List<Argument> arguments = Argument.locate(cluster.storage(), selection.inputs());
            boolean mayHaveMoved = false;
            for (Argument argument : arguments) {
                if (argument.stat() == null
                        || argument.isFolder()
                        || argument.stat().link()) {
                    // A killed overwrite may have moved this run aside.
                    Committer.restoreIfInterrupted(cluster.storage(), argument.location());
                    mayHaveMoved = true;
                }
            }
            List<Argument> located = mayHaveMoved ? Argument.locate(cluster.storage(), selection.inputs()) : arguments;
            return InputFinder.find(cluster.storage(), selection, located, answers, cluster.feedback());
        } catch (FileSystemException | FileNotFoundException e) {
            throw new RefusedException("can't list " + Reason.of(e));
        }
    }

    /** Throws {@link RefusedException} if there turns out to be no contest file. */
    @Override
    public Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException {
        Catalog catalog;
        if (!inputs.hasTable() && selection.onlyMissing()) {
            catalog = filesWithoutAnswers(scratch, grain);
        } else {
            Inputs readable = Staging.stage(spark, inputs, scratch.child("staged"));
            catalog = !inputs.hasTable()
                    ? files(readable, scratch, grain)
                    : inputs.files().isEmpty() && inputs.unpaired().isEmpty()
                            ? tables(readable, scratch, grain)
                            : files(readable, scratch, grain).and(tables(readable, scratch, grain));
        }
        catalog.notes().merge(inputs.notes());
        requireInput(catalog);
        return reading.strict() && !inputs.mustBeInvalid().isEmpty() && use == TableUse.READ
                ? catalog.and(new InvalidInputs(inputs.mustBeInvalid(), reading).split(cluster, scratch, grain))
                : catalog;
    }

    private Catalog.OfFiles files(Inputs readable, Location scratch, Grain grain) throws IOException {
        return new FileSource(readable.files(), readable.unpaired(), reading).split(spark, scratch, grain);
    }

    /** A blank answer file holds none. */
    private Catalog filesWithoutAnswers(Location scratch, Grain grain) throws IOException {
        Iterator<Boolean> hasAnswers = new IoThreads(32, "reading", spark.feedback())
                .map(
                        inputs.files(),
                        file -> file.stored() != null && !file.stored().blob().isBlank(spark.storage()))
                .iterator();
        Map<Boolean, List<InputFile>> byAnswers =
                inputs.files().stream().collect(Collectors.partitioningBy(file -> hasAnswers.next()));
        List<InputFile> answered = requireNonNull(byAnswers.get(true));
        Inputs lacking =
                Staging.stage(spark, inputs.only(requireNonNull(byAnswers.get(false))), scratch.child("staged"));
        Inputs sample = Staging.stage(
                spark, Inputs.NONE.only(Catalog.spread(answered, SAMPLED_FILES)), scratch.child("sample"));
        Catalog.OfFiles catalog = files(lacking, scratch, grain);
        catalog.notes().skip(Skip.ANSWERED, answered.size());
        return new Catalog.OfFiles(
                catalog.splits(),
                catalog.sources(),
                catalog.notes(),
                files(sample, scratch, grain).splits());
    }

    private Catalog tables(Inputs readable, Location scratch, Grain grain) throws IOException {
        List<TableFile> exported = new ArrayList<>();
        for (LakeTable table : inputs.lakeTables()) {
            exported.addAll(LakeExport.of(spark, table, selection.table(), use, scratch));
        }
        boolean rewritten = use != TableUse.READ;
        return new TableSource(
                        spark,
                        readable.tables(),
                        exported,
                        rewritten,
                        selection.table(),
                        selection.onlyMissing(),
                        reading)
                .split(spark, scratch, grain);
    }

    /** To find that no answer is missing is a success. */
    private void requireInput(Catalog catalog) throws RefusedException {
        Map<Skip, Long> skipped = catalog.notes().skipped();
        if (catalog.files() > 0 || selection.allowEmpty() || skipped.containsKey(Skip.ANSWERED)) {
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
