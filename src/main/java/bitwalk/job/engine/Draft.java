package bitwalk.job.engine;

import static java.util.Objects.requireNonNull;

import bitwalk.job.divide.DividedSearch;
import bitwalk.manifest.RunFiles;
import bitwalk.run.commit.Committer;
import bitwalk.run.commit.Inventory;
import bitwalk.run.commit.Journal;
import bitwalk.run.commit.Mover;
import bitwalk.run.commit.PartFiles;
import bitwalk.run.commit.RunFolder;
import bitwalk.run.commit.TaskCommitter;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Pieces;
import bitwalk.run.rows.Row;
import bitwalk.run.summary.FileCount;
import bitwalk.run.summary.Tally;
import bitwalk.solve.Verdict;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.States;
import bitwalk.work.Warnings;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** A run in the making, as the schedule and the sinks see it. It holds the output's lock from {@link #begin} to {@link #close}. */
public final class Draft implements Closeable {
    /** After Spark has stopped (40), and before Hadoop closes its file systems (10). */
    private static final int CLEAN_UP_PRIORITY = 20;

    private static final String SPLITS = "splits";

    private final Job job;
    private final Cluster cluster;
    private final Storage storage;
    private final RunRequest request;
    private final Manifests manifests;
    private final RunFolder folder;
    private final Committer committer;
    private final Deque<Closeable> open = new ArrayDeque<>();

    /** For a JVM that is going down. The next run clears what this can't. */
    @SuppressWarnings("UnnecessaryLambda") // It is added and removed as one object.
    private final Runnable cleanUp = () -> IOUtils.closeQuietly((Closeable) this::leave);

    private final Phases phases;
    private String key = "";
    private boolean underWay;
    private Set<Integer> keptTasks = Set.of();
    private @Nullable Catalog catalog;
    private @Nullable TaskCommitter journaledTasks;
    private PartFiles parts = new PartFiles();
    private @Nullable IORunnable afterPublishing;

    /**
     * What a run has taken so far.
     *
     * @param elapsed since this driver began
     * @param keptTasks how many of its parts are those of an interrupted run
     */
    record Pace(Duration elapsed, Cluster.Spent spent, Map<String, Long> phases, int parts, int keptTasks) {}

    Draft(Job job, Cluster cluster, RunRequest request) throws IOException {
        this.job = job;
        this.cluster = cluster;
        this.storage = cluster.storage();
        this.request = request;
        this.manifests = new Manifests(job, cluster.master(), request);
        this.folder =
                new RunFolder(cluster, storage.locate(request.outputOrDefault(job.command())), request.overwrite());
        this.committer = folder.committer();
        this.phases = new Phases(cluster, request.started());
        open.push(committer);
        ShutdownHookManager.get().addShutdownHook(cleanUp, CLEAN_UP_PRIORITY);
    }

    /** Locks the output, and takes up an interrupted run or clears it. Throws {@link RefusedException} if the output is in the way. */
    void begin() throws IOException {
        protect(job.source().places());
        folder.lock(request.takeover());
        key = new Reads(job.source().inputs()).key(storage, manifests.settingsText());
        Committer.Found found = committer.find(key);
        if (request.resume() && found == Committer.Found.ITS_OWN_WORK) {
            folder.resume();
            underWay = true;
        } else {
            startAfresh(
                    switch (found) {
                        case NOTHING -> request.resume() ? "there is no interrupted run at " + output().shown() : null;
                        case OTHER_WORK ->
                            request.resume()
                                    ? "the interrupted run had other inputs, other settings or another version of bitwalk"
                                    : null;
                        case ITS_OWN_WORK -> "this run was interrupted before, and --resume is not given";
                    });
        }
        phases.end("find");
    }

    private void startAfresh(@Nullable String why) throws IOException {
        if (why != null) {
            cluster.feedback().warning(why + ", so nothing is kept and it starts afresh");
        }
        committer.keepWork(false);
        committer.beginRun(key, !cluster.isLocal());
        storage.makeFolders(journal().folder());
        underWay = true;
    }

    /** A run that is resumed has the splits that it had. */
    void split() throws IOException {
        committer.requireSeen(cluster);
        Source.Grain grain = new Source.Grain(planner().tasks(), job.schedule().unit());
        catalog = journal().recall(storage, SPLITS);
        if (catalog != null && !job.source().stillGives(catalog, cluster, scratch(), grain)) {
            startAfresh("the generator now prints other cases");
            split();
            return;
        } else if (catalog == null) {
            catalog = job.source().split(cluster, scratch(), grain);
            journal().store(storage, SPLITS, catalog);
        } else {
            keptTasks = journal().finished(storage);
        }
        phases.end("split");
    }

    /** Brings the tasks' files into the draft. */
    Outcome collect(States states) throws IOException {
        phases.end("solve");
        parts = states.of(parts);
        committer.adopt(parts.folders());
        Notes notes = catalog().notes();
        notes.merge(states.of(new Notes()));
        return new Outcome(output(), states.of(new Tally()), states.of(new FileCount()), notes);
    }

    /** Shows the warnings, records the outcome, and puts the run in place. Then it takes the step {@link #afterPublishing}, and records the outcome again. */
    void publish(Outcome outcome) throws IOException {
        Warnings warnings = outcome.notes().warnings();
        for (String name : folder.keepEdits()) {
            warnings.add(name + " was edited, or can't be shown to be the earlier run's own; it is kept in "
                    + RunFiles.EDITED + "/");
        }
        Tally tally = outcome.tally();
        // If every row is AC, the goal is the right one, and the hint is left out.
        tally.goalHint()
                .warning()
                .filter(hint -> tally.count(Verdict.AC) < tally.rows())
                .ifPresent(warnings::add);
        warnings.first().forEach(cluster.feedback()::warning);
        if (warnings.count() > warnings.first().size()) {
            cluster.feedback().warning((warnings.count() - warnings.first().size()) + " more warnings are not shown");
        }
        IORunnable last = afterPublishing;
        folder.publish(
                parts.checksums(),
                new Reads(job.source().inputs()).stats(storage),
                inventory -> lateFiles(outcome, inventory, last == null));
        underWay = false;
        if (last != null) {
            AtomicBoolean finished = new AtomicBoolean();
            try (Closeable unused =
                    () -> folder.republish(inventory -> lateFiles(outcome, inventory, finished.get()))) {
                last.run();
                finished.set(true);
            }
        }
    }

    private Map<String, String> lateFiles(Outcome outcome, Inventory inventory, boolean finished) {
        phases.end("finish");
        Pace pace = new Pace(
                Duration.between(request.started(), Instant.now()),
                cluster.spent(),
                phases.millis(),
                parts.folders().size(),
                keptTasks.size());
        int status = !finished ? ExitStatus.FAILED : outcome.hasFindings() ? ExitStatus.FINDINGS : ExitStatus.OK;
        outcome.summary = Summary.of(outcome, pace);
        return new TreeMap<>(Map.of(
                RunFiles.MANIFEST,
                manifests.of(outcome, status, inventory, pace).text(),
                RunFiles.SUMMARY,
                outcome.summary));
    }

    public Cluster cluster() {
        return cluster;
    }

    public Storage storage() {
        return storage;
    }

    public RunRequest request() {
        return request;
    }

    /** Where the run will be. */
    public Location output() {
        return committer.target();
    }

    /** Where its files are put together. */
    public Location files() {
        return committer.draft();
    }

    public Location scratch() {
        return committer.scratch();
    }

    public Journal journal() {
        return committer.journal();
    }

    public Catalog catalog() {
        return requireNonNull(catalog);
    }

    public Planner planner() throws IOException {
        return new Planner(cluster.cores(), request.partitions());
    }

    /** The numbers of the tasks that an interrupted run has finished. */
    Set<Integer> keptTasks() {
        return keptTasks;
    }

    TaskCommitter journaledTasks() {
        journaledTasks = committer.forTasks();
        return journaledTasks;
    }

    /** For tasks that are planned as the job goes, and never resumed. */
    public TaskCommitter unrecordedTasks() {
        return new TaskCommitter.InScratch(committer.probe(), scratch(), null);
    }

    /** Refuses an output that holds any of these. */
    public void protect(List<Location> places) throws IOException {
        folder.requireOutside(places);
    }

    /** Joins the files that several tasks have written, and drops those that only a lost attempt wrote. */
    public void join(Pieces pieces) throws IOException {
        Set<String> names = new HashSet<>(folder.join(pieces));
        names.addAll(parts.checksums().keySet());
        if (journaledTasks != null) {
            journaledTasks.sweep(cluster, names);
        }
    }

    /** Moves in the files below a folder of the scratch folder, which is laid out as the run is. */
    public void adopt(Location laidOut) throws IOException {
        committer.adopt(List.of(laidOut));
    }

    /** Writes one more part, with rows that belong to no case. */
    public void addPart(List<Row> rows) throws IOException {
        int number = RunFiles.partsIn(storage, files()).stream()
                .mapToInt(part -> 1 + Integer.parseInt(StringUtils.getDigits(part.name())))
                .max()
                .orElse(0);
        try (PartWriter part = request.format().openPart(storage, files(), number)) {
            for (Row row : rows) {
                part.write(row, null);
            }
        }
        // It is in place already, and is noted only to be counted.
        parts.folders().add(files());
    }

    /** Starts a new table beside the run. It is cleared at the end, unless it was published. */
    public synchronized Committer beginTable(Location target) throws IOException {
        Committer table = Committer.at(storage, target, Mover.over(cluster));
        open.push(table);
        table.beginTable(request.takeover(), !cluster.isLocal());
        return table;
    }

    /** For a step that needs the run in place. Until it has succeeded, the manifest says that the job failed. */
    public void afterPublishing(IORunnable step) {
        Validate.validState(afterPublishing == null, "only one sink may act after publishing");
        afterPublishing = step;
    }

    /** Unlocks, once no task writes to the work folder. That is cleared, unless it holds finished tasks of an unfinished run. */
    @Override
    public void close() throws IOException {
        cluster.awaitStragglers();
        try {
            leave();
        } finally {
            if (!ShutdownHookManager.get().isShutdownInProgress()) {
                ShutdownHookManager.get().removeShutdownHook(cleanUp);
            }
        }
    }

    private synchronized void leave() throws IOException {
        Closeable[] all = open.toArray(Closeable[]::new);
        open.clear();
        try (Closeable unused = () -> IOUtils.close(all)) {
            if (all.length > 0 && underWay) {
                // If the journal can't be listed just now, it may still be worth keeping.
                committer.keepWork(true);
                int finished = journal().finished(storage).size();
                boolean searched = DividedSearch.hasRounds(storage, journal());
                committer.keepWork(finished > 0 || searched);
                if (finished > 0 || searched) {
                    cluster.feedback()
                            .warning("the finished tasks (" + finished + ")"
                                    + (searched ? " and the searches so far" : "")
                                    + " are kept; to go on from them, run the same command with --resume"
                                    + (request.output() == null ? " --output " + output().shown() : ""));
                }
            }
        }
    }
}
