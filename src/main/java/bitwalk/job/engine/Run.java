package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
import bitwalk.judge.Judge;
import bitwalk.run.Checksums;
import bitwalk.run.Manifest;
import bitwalk.run.RunFiles;
import bitwalk.run.commit.Draft;
import bitwalk.run.commit.Inventory;
import bitwalk.run.commit.RunFolder;
import bitwalk.run.rows.RunFormat;
import bitwalk.run.summary.Tally;
import bitwalk.source.Catalog;
import bitwalk.source.Source;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Feedback;
import bitwalk.work.Warnings;
import bitwalk.work.Work;
import bitwalk.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.util.ShutdownHookManager;

/**
 * The driver's steps that every job shares, in the order in which a job takes them: begin, split, execute, commit, publish.
 *
 * <p>Of a task's attempts, one is recorded in the {@link Journal}, and only its files and its tally count. So retries, lost
 * executors, speculation and {@code --resume} leave every case exactly once, and files and counts always agree.
 */
public final class Run implements Closeable {
    /** After Spark has stopped (40), and before Hadoop closes its file systems (10). */
    private static final int CLEAN_UP_PRIORITY = 20;

    private static final String SPLITS = "splits";

    private final Workers workers;
    private final Storage storage;
    private final RunRequest request;
    private final Manifests manifests;
    private final RunFolder folder;
    private final Journal journal;
    private final SharedFolderProbe probe;
    private final Delivery delivery;
    private final Warnings warnings = new Warnings();
    /** Those of the files that recorded tasks wrote. */
    private final Map<String, String> checksums = new HashMap<>();

    private final Deque<Closeable> open = new ArrayDeque<>();
    private final Runnable cleanUp;
    private int keptTasks;
    private boolean ended;

    private Run(Workers workers, RunRequest request, Manifests manifests, RunFolder folder) throws IOException {
        this.workers = workers;
        this.storage = workers.storage();
        this.request = request;
        this.manifests = manifests;
        this.folder = folder;
        this.journal = new Journal(folder.journal(), folder.putsAtomically());
        this.probe = new SharedFolderProbe(folder.scratch().child("beacon"), folder.output());
        this.delivery = folder.putsAtomically()
                ? new DirectDelivery(folder.scratch(), journal, folder.draft(), probe)
                : new Delivery.ByDriver(folder.scratch(), journal);
        open.push(folder);
        // For a JVM that is going down. The next run clears what this can't.
        this.cleanUp = () -> IOUtils.closeQuietly((Closeable) this::leave);
        ShutdownHookManager.get().addShutdownHook(cleanUp, CLEAN_UP_PRIORITY);
    }

    /**
     * Locks the output. Throws {@link bitwalk.storage.RefusedException} if that is in the way, or holds any of what the run {@code reads}.
     *
     * @param settings records and maps with the command's own settings, for the manifest
     */
    public static Run begin(Workers workers, RunRequest request, String command, Reads reads, Object... settings)
            throws IOException {
        Storage storage = workers.storage();
        Manifests manifests = new Manifests(command, workers.master(), request, List.of(settings));
        RunFolder folder = RunFolder.lock(
                storage,
                storage.locate(request.outputOrDefault(command)),
                request.overwrite(),
                request.takeover(),
                reads.places(),
                new SpreadMover(workers));
        try {
            beginOrResume(folder, reads.key(storage, manifests.settingsText()), request.resume(), workers.feedback());
            storage.makeFolders(folder.journal());
            return new Run(workers, request, manifests, folder);
        } catch (IOException | RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    private static void beginOrResume(RunFolder folder, String key, boolean resume, Feedback feedback)
            throws IOException {
        RunFolder.Found found = folder.find(key);
        if (resume && found == RunFolder.Found.ITS_OWN_WORK) {
            folder.resume();
            return;
        }
        if (resume || found == RunFolder.Found.ITS_OWN_WORK) {
            feedback.warning(switch (found) {
                        case NOTHING ->
                            "there is no interrupted run at " + folder.output().shown();
                        case OTHER_WORK ->
                            "the interrupted run had other inputs, other settings or another version of bitwalk";
                        case ITS_OWN_WORK -> "this run was interrupted before, and --resume is not given";
                    }
                    + ", so nothing is kept and it starts afresh");
        }
        folder.begin(key);
    }

    public RunFolder folder() {
        return folder;
    }

    public Journal journal() {
        return journal;
    }

    /** Starts a file or folder that the job makes besides the run. It is cleared at the end, unless it was published. */
    public synchronized Draft draft(Location target) throws IOException {
        Draft draft = Draft.begin(storage, target, request.takeover());
        open.push(draft);
        return draft;
    }

    public Catalog split(Source source, Source.Unit unit) throws IOException {
        Catalog catalog = split(unit, grain -> source.split(workers, folder.scratch(), grain));
        warn(catalog.warnings());
        return catalog;
    }

    /** A run that is resumed has the splits that it had. Splitting may write to the work folder, so the executors must see that. */
    public <T> T split(Source.Unit unit, IOFunction<Source.Grain, T> splitting) throws IOException {
        storage.writeText(probe.file(), "");
        probe.requireSeen(workers);
        return journal.remember(
                storage,
                SPLITS,
                () -> splitting.apply(new Source.Grain(planner().tasks(), unit)));
    }

    /** Whether {@link #split} will give the splits of an interrupted run. */
    public boolean hasSplits() throws IOException {
        return journal.has(storage, SPLITS);
    }

    /** Adds to those that {@link #commit} shows. */
    public void warn(Warnings more) {
        warnings.merge(more);
    }

    public Planner planner() throws IOException {
        return new Planner(workers.cores(), request.partitions());
    }

    /** For tasks that {@link #execute} runs. */
    public Pipeline pipeline(ReadOptions reading, RunFormat.Layout layout) {
        return new Pipeline(reading, request.path(), request.caseLimit(), layout, delivery, probe);
    }

    /** For tasks that a job runs itself, because their attempts may differ in what they do. */
    public Pipeline unrecordedPipeline(ReadOptions reading, RunFormat.Layout layout) {
        return new Pipeline(
                reading,
                request.path(),
                request.caseLimit(),
                layout,
                new Delivery.ByDriver(folder.scratch(), journal),
                probe);
    }

    /** The pipeline of a run that answers input files. */
    public Pipeline answering(Catalog catalog, ReadOptions reading) throws IOException {
        return pipeline(
                reading,
                request.format()
                        .forAnswers(folder.output(), () -> catalog.names().list(workers)));
    }

    /** Makes each task's judge. */
    @FunctionalInterface
    public interface Judges extends Supplier<Judge>, Serializable {}

    /** Packs the splits into tasks, and runs those that aren't finished. The costliest go first, so that none is left to run alone at the end. */
    public List<Part> execute(Catalog catalog, Pipeline pipeline, Judges judges, Sink<?>... sinks) throws IOException {
        Work<Task, Part> work = (task, worker) -> pipeline.run(task, worker, judges.get(), sinks);
        List<Task> tasks = journal.remember(storage, "planner", this::planner).pack(catalog.splits(), 0);
        Set<Integer> finished = journal.finished(storage);
        keptTasks = finished.size();
        if (request.resume() && keptTasks > 0) {
            workers.feedback()
                    .warning("resuming: " + keptTasks + " of " + tasks.size()
                            + " tasks are kept from the interrupted run");
        }
        Journal records = journal;
        Delivery files = delivery;
        List<Journal.Done> done = new ArrayList<>();
        workers.run(
                        "resuming",
                        workers.deal(List.copyOf(finished), 1000),
                        (numbers, worker) -> records.recordsOf(worker.storage(), numbers))
                .forEach(done::addAll);
        done.addAll(workers.run(
                new Workers.Activity("solving", keptTasks, tasks.size()),
                tasks.stream()
                        .filter(task -> !finished.contains(task.number()))
                        .sorted(Comparator.comparingLong(Task::effort).reversed())
                        .toList(),
                (task, worker) -> files.run(task, worker, work)));
        done.forEach(task -> checksums.putAll(task.files()));
        return done.stream().map(Journal.Done::part).toList();
    }

    /** Brings the parts into the draft of the run, and adds up their tallies. */
    public Totals commit(List<Part> finished) throws IOException {
        List<Part> parts =
                finished.stream().sorted(Comparator.comparingInt(Part::number)).toList();
        folder.adopt(parts.stream().map(part -> part.folder().run()).toList());
        Set<String> names = new HashSet<>(Joiner.join(workers, folder, parts));
        if (!checksums.isEmpty()) {
            names.addAll(checksums.keySet());
            delivery.sweep(workers, names);
        }
        for (String name : folder.keepEdits(files -> checksumsOf(folder.output(), files))) {
            warnings.add(name + " was edited, or can't be shown to be the earlier run's own; it is kept in "
                    + RunFiles.EDITED + "/");
        }
        Tally tally = new Tally();
        for (Part part : parts) {
            tally.merge(part.tally());
            warnings.merge(part.warnings());
        }
        warnings.first().forEach(workers.feedback()::warning);
        if (warnings.count() > warnings.first().size()) {
            workers.feedback().warning((warnings.count() - warnings.first().size()) + " more warnings are not shown");
        }
        return new Totals(
                folder.output(),
                tally,
                parts.stream().map(Part::files).reduce(FileCount.NONE, FileCount::plus),
                warnings.count(),
                parts.size(),
                keptTasks,
                Duration.between(request.started(), Instant.now()));
    }

    /** Records the result, and puts the run in place. */
    public <R extends JobResult> R publish(R result, Function<R, String> summary) throws IOException {
        folder.requireLock();
        long backups = folder.keepBackups();
        if (backups > 0) {
            workers.feedback()
                    .warning("the earlier run's backups (" + backups + ") stay in the new one, in " + RunFiles.REPLACED
                            + "/ or " + RunFiles.EDITED + "/; delete them once you don't need them");
        }
        Location draft = folder.draft();
        List<Stat> files = Inventory.filesOf(storage, draft);
        checksums.putAll(checksumsOf(
                draft,
                files.stream()
                        .map(Stat::location)
                        .filter(file -> !checksums.containsKey(file.below(draft))
                                && !file.equals(draft.child(RunFiles.UNFINISHED)))
                        .toList()));
        Checksums.write(storage, draft, checksums, lateFiles(result, Inventory.of(storage, draft, files), summary));
        folder.publish();
        ended = true;
        return result;
    }

    /** Gives up the work of the interrupted run, which {@link #close} then clears. */
    public void discard() {
        folder.keepWork(false);
        ended = true;
    }

    private Map<String, String> checksumsOf(Location run, List<Location> files) throws IOException {
        Map<String, String> all = new HashMap<>();
        workers.run("checking", workers.deal(files, 1000), (some, worker) -> Checksums.of(worker.storage(), run, some))
                .forEach(all::putAll);
        return all;
    }

    private <R extends JobResult> Map<String, String> lateFiles(
            R result, Inventory inventory, Function<R, String> summary) {
        return new TreeMap<>(Map.of(
                RunFiles.MANIFEST, manifests.of(result, inventory).text(), RunFiles.SUMMARY, summary.apply(result)));
    }

    /** Brings the manifest and summary of the published run up to date. */
    public <R extends JobResult> void republish(R result, Function<R, String> summary) throws IOException {
        Manifest earlier = RunFiles.open(storage, folder.output()).manifest();
        Inventory inventory = new Inventory(new TreeMap<>(earlier.inventory()), earlier.firstPartTime());
        Checksums.rewrite(storage, folder.output(), lateFiles(result, inventory, summary));
    }

    /** Unlocks, once no task writes to the work folder. That is cleared, unless it holds finished tasks of an unfinished run. */
    @Override
    public void close() throws IOException {
        workers.awaitStragglers();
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
            if (all.length > 0 && !ended) {
                // If the journal can't be listed just now, it may still be worth keeping.
                folder.keepWork(true);
                int finished = journal.finished(storage).size();
                folder.keepWork(finished > 0);
                if (finished > 0) {
                    workers.feedback()
                            .warning("the finished tasks (" + finished
                                    + ") are kept; to go on from them, run the same command with --resume"
                                    + (request.output() == null
                                            ? " --output " + folder.output().shown()
                                            : ""));
                }
            }
        }
    }
}
