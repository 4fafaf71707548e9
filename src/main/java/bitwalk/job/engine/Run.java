package bitwalk.job.engine;

import bitwalk.input.ReadOptions;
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
import bitwalk.run.summary.Tally;
import bitwalk.solve.Verdict;
import bitwalk.source.Catalog;
import bitwalk.source.Notes;
import bitwalk.source.Source;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.States;
import bitwalk.work.Warnings;
import bitwalk.work.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/**
 * The engine. A job takes its steps in this order: begin, split, execute, collect, publish.
 *
 * <p>Of a task's attempts just one counts, with its files and its states. So retries, lost executors, speculation and
 * {@code --resume} leave every case exactly once, and files and counts always agree.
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
    private final Committer committer;
    private final Phases phases;
    private final Notes notes = new Notes();
    private final Warnings warnings = notes.warnings();
    private final Deque<Closeable> open = new ArrayDeque<>();

    /** For a JVM that is going down. The next run clears what this can't. */
    private final Runnable cleanUp;

    /** Whether the run has begun, and is neither published nor discarded. */
    private boolean underWay;

    /** Null for a job that runs in rounds. */
    private @Nullable TaskCommitter journaledTasks;

    private Map<String, String> checksums = Map.of();
    private int keptTasks;
    private List<Stat> sources = List.of();

    private Run(Workers workers, RunRequest request, Manifests manifests, RunFolder folder) {
        this.workers = workers;
        this.storage = workers.storage();
        this.request = request;
        this.manifests = manifests;
        this.folder = folder;
        this.committer = folder.committer();
        this.phases = new Phases(workers, request.started());
        open.push(committer);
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
        Manifests manifests = new Manifests(
                command,
                workers.master(),
                request,
                Stream.concat(Stream.of(settings), reads.settings()).toList());
        Location output = workers.storage().locate(request.outputOrDefault(command));
        Run run = new Run(
                workers, request, manifests, new RunFolder(workers, output, request.overwrite(), reads.places()));
        try {
            run.folder.lock(request.takeover());
            run.beginOrResume(reads.key(run.storage, manifests.settingsText()));
            run.sources = reads.stats(run.storage);
            run.phases.end("find");
            return run;
        } catch (IOException | RuntimeException e) {
            run.close();
            throw e;
        }
    }

    private void beginOrResume(String key) throws IOException {
        Committer.Found found = committer.find(key);
        if (request.resume() && found == Committer.Found.ITS_OWN_WORK) {
            folder.resume();
        } else {
            if (request.resume() || found == Committer.Found.ITS_OWN_WORK) {
                workers.feedback()
                        .warning(switch (found) {
                                    case NOTHING ->
                                        "there is no interrupted run at "
                                                + committer.target().shown();
                                    case OTHER_WORK ->
                                        "the interrupted run had other inputs, other settings or another version of bitwalk";
                                    case ITS_OWN_WORK -> "this run was interrupted before, and --resume is not given";
                                }
                                + ", so nothing is kept and it starts afresh");
            }
            committer.beginRun(key, !workers.isLocal());
        }
        storage.makeFolders(journal().folder());
        underWay = true;
    }

    public boolean wantsPaths() {
        return request.path().isWanted();
    }

    public Committer committer() {
        return committer;
    }

    public Journal journal() {
        return committer.journal();
    }

    /** Starts a new table beside the run. It is cleared at the end, unless it was published. */
    public synchronized Committer beginTable(Location target) throws IOException {
        Committer table = Committer.at(storage, target, Mover.over(workers));
        open.push(table);
        table.beginTable(request.takeover(), !workers.isLocal());
        return table;
    }

    public Catalog split(Source source, Source.Unit unit) throws IOException {
        return split(unit, grain -> source.split(workers, committer.scratch(), grain), catalog -> catalog);
    }

    /** For a source that finds out more than its catalog. A run that is resumed has the splits that it had. */
    public <T> T split(Source.Unit unit, IOFunction<Source.Grain, T> splitting, Function<T, Catalog> catalog)
            throws IOException {
        committer.requireSeen(workers);
        T splits = journal()
                .remember(
                        storage,
                        SPLITS,
                        () -> splitting.apply(new Source.Grain(planner().tasks(), unit)));
        notes.merge(catalog.apply(splits).notes());
        phases.end("split");
        return splits;
    }

    /** Whether {@link #split} will give the splits of an interrupted run. */
    public boolean hasSplits() throws IOException {
        return journal().has(storage, SPLITS);
    }

    public Planner planner() throws IOException {
        return new Planner(workers.cores(), request.partitions());
    }

    /** {@code format} are the sinks of the run's own files. */
    public Pipeline pipeline(
            ReadOptions reading, Pipeline.Judges judges, List<PartWriter.Opener> format, PartWriter.Opener... more) {
        return new Pipeline(
                reading,
                request.path(),
                request.caseLimit(),
                judges,
                Stream.concat(format.stream(), Stream.of(more)).toList());
    }

    /** The sinks of a run that answers input files. */
    public List<PartWriter.Opener> answerSinks(Catalog catalog) throws IOException {
        return request.format().forAnswers(committer.target(), () -> catalog.names(workers));
    }

    /**
     * Packs the splits into tasks, runs those that the journal lacks, and merges the states of all in the order of the input.
     * The costliest go first, so that none is left to run alone at the end.
     */
    public States execute(Catalog catalog, Pipeline pipeline) throws IOException {
        Journal records = journal();
        List<Task> tasks = records.remember(storage, "planner", this::planner).pack(catalog.splits(), 0);
        Set<Integer> finished = records.finished(storage);
        keptTasks = finished.size();
        if (keptTasks > 0) {
            workers.feedback()
                    .warning("resuming: " + keptTasks + " of " + tasks.size()
                            + " tasks are kept from the interrupted run");
        }
        Map<Integer, States> done = new TreeMap<>();
        workers.run(
                        "resuming",
                        workers.deal(List.copyOf(finished), 1000),
                        (numbers, worker) -> records.recordsOf(worker.storage(), numbers))
                .forEach(done::putAll);
        List<Task> left = tasks.stream()
                .filter(task -> !finished.contains(task.number()))
                .sorted(Comparator.comparingLong(Task::effort).reversed())
                .toList();
        journaledTasks = committer.forTasks();
        boolean divides = workers.cores() > 1 || !workers.isLocal();
        List<TaskRun> tries =
                left.stream().map(task -> new TaskRun(task, divides, Map.of())).toList();
        List<States> results = run(
                new Workers.Activity(
                        "solving",
                        keptTasks,
                        tasks.size(),
                        left.stream().map(Task::effort).toList()),
                tries,
                pipeline,
                journaledTasks);
        IntStream.range(0, left.size()).forEach(i -> done.put(left.get(i).number(), results.get(i)));
        Location tables = workers.isLocal() ? null : committer.scratch().child("tables");
        List<TaskRun> again =
                GivenUp.settle(tries, results, new DividedSearch(workers, journal(), tables, request.caseLimit()));
        if (!again.isEmpty()) {
            List<States> retried =
                    run(new Workers.Activity("finishing", 0, again.size()), again, pipeline, journaledTasks);
            IntStream.range(0, again.size())
                    .forEach(i -> done.put(again.get(i).task().number(), retried.get(i)));
        }
        States all = new States();
        done.values().forEach(all::merge);
        return all;
    }

    /** For a job that plans its tasks as it goes, and is never resumed. Returns the states of each task. No file may be split, since {@link Pieces} are joined in the order in which they merge. */
    public List<States> executeRound(Workers.Activity activity, List<Task> tasks, Pipeline pipeline)
            throws IOException {
        return run(
                activity,
                tasks.stream().map(task -> new TaskRun(task, false, Map.of())).toList(),
                pipeline,
                new TaskCommitter.InScratch(committer.probe(), committer.scratch(), null));
    }

    private List<States> run(Workers.Activity activity, List<TaskRun> tasks, Pipeline pipeline, TaskCommitter commits)
            throws IOException {
        List<States> results = workers.run(activity, tasks, (task, worker) -> task.run(pipeline, commits, worker));
        phases.end("solve");
        return results;
    }

    /** Brings the tasks' files into the draft of the run, and shows their warnings. */
    public Totals collect(States states) throws IOException {
        PartFiles parts = states.get(PartFiles.class, PartFiles::new);
        checksums = parts.checksums();
        committer.adopt(parts.folders());
        Set<String> names = new HashSet<>(folder.join(states.get(Pieces.class, Pieces::new)));
        names.addAll(checksums.keySet());
        if (journaledTasks != null) {
            journaledTasks.sweep(workers, names);
        }
        for (String name : folder.keepEdits()) {
            warnings.add(name + " was edited, or can't be shown to be the earlier run's own; it is kept in "
                    + RunFiles.EDITED + "/");
        }
        Tally tally = states.get(Tally.class, Tally::new);
        // If every row is AC, the goal is the right one, and the hint is left out.
        tally.goalHint()
                .warning()
                .filter(hint -> tally.count(Verdict.AC) < tally.rows())
                .ifPresent(warnings::add);
        notes.merge(states.get(Notes.class, Notes::new));
        warnings.first().forEach(workers.feedback()::warning);
        if (warnings.count() > warnings.first().size()) {
            workers.feedback().warning((warnings.count() - warnings.first().size()) + " more warnings are not shown");
        }
        return new Totals(
                committer.target(),
                tally,
                states.get(FileCount.class, FileCount::new),
                notes,
                parts.folders().size(),
                keptTasks,
                Duration.between(request.started(), Instant.now()),
                workers.spent().waited());
    }

    /** Records the result, and puts the run in place. */
    public <R extends JobResult> R publish(R result, Function<R, String> summary) throws IOException {
        folder.publish(checksums, sources, inventory -> lateFiles(result, inventory, summary));
        underWay = false;
        return result;
    }

    /** Brings the manifest and summary of the published run up to date. */
    public <R extends JobResult> void republish(R result, Function<R, String> summary) throws IOException {
        folder.republish(inventory -> lateFiles(result, inventory, summary));
    }

    private <R extends JobResult> Map<String, String> lateFiles(
            R result, Inventory inventory, Function<R, String> summary) {
        phases.end("finish");
        return new TreeMap<>(Map.of(
                RunFiles.MANIFEST,
                manifests
                        .of(result, inventory, workers.spent(), phases.millis())
                        .text(),
                RunFiles.SUMMARY,
                summary.apply(result)));
    }

    /** Gives up the work of the interrupted run, which {@link #close} then clears. */
    public void discard() {
        committer.keepWork(false);
        underWay = false;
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
            if (all.length > 0 && underWay) {
                // If the journal can't be listed just now, it may still be worth keeping.
                committer.keepWork(true);
                int finished = journal().finished(storage).size();
                boolean searched = DividedSearch.hasRounds(storage, journal());
                committer.keepWork(finished > 0 || searched);
                if (finished > 0 || searched) {
                    workers.feedback()
                            .warning("the finished tasks (" + finished + ")"
                                    + (searched ? " and the searches so far" : "")
                                    + " are kept; to go on from them, run the same command with --resume"
                                    + (request.output() == null
                                            ? " --output " + committer.target().shown()
                                            : ""));
                }
            }
        }
    }
}
