package bitwalk.run.commit;

import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.TaskAttempt;
import bitwalk.storage.Location;
import bitwalk.storage.Privacy;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import bitwalk.work.Feedback;
import bitwalk.work.IoThreads;
import bitwalk.work.States;
import bitwalk.work.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;

/**
 * For an object store with an exclusive put. An attempt writes to its own machine's disk, and then puts each file at its
 * final key, unless that is taken. So nothing is copied on the store, and no attempt can ever change a file: a losing one
 * that outlives the run finds every key taken.
 *
 * <p>Files of one name are the same in all attempts of a task, but for the timings in their part. That goes last, and
 * decides which attempt counts. First of all, each attempt stores a claim under its part's digest. There the others find
 * the winner's result, and the driver the files that only a loser wrote, as when a case is near its time limit.
 */
record PuttingTaskCommitter(Location scratch, Journal journal, Location draft, SharedFolderProbe probe)
        implements TaskCommitter {
    /** A put mostly waits for the network. */
    private static final int PUTS_AT_ONCE = 16;

    /** How many files are put before the task looks again whether its run is still on. */
    private static final int FILES_PER_LOOK = 256;

    private static final String CLAIM = "claim-";

    @Override
    public States run(int task, Worker worker, IOConsumer<TaskAttempt> work) throws IOException {
        probe.check(worker);
        Storage storage = worker.storage();
        Location shared = worker.folder(scratch);
        Location local = Location.local(Path.of(System.getProperty("java.io.tmpdir")))
                .child("bitwalk-" + scratch.parent().name() + "-" + shared.name());
        TaskAttempt attempt = new TaskAttempt(worker, task, shared, local);
        try {
            Privacy.close(storage, local, false);
            States done = PartFiles.of(attempt, work);
            Location part = RunFiles.partsIn(storage, local).get(0).location();
            List<Mover.Move> files = Mover.ofFolder(storage, local, draft);
            Location finalPart = draft.child(part.below(local));
            probe.check(worker);
            journal.put(storage, claimOf(storage, part, task), done, shared.child("claim"));
            putAll(files.stream().filter(file -> !file.from().equals(part)).toList(), worker);
            probe.check(worker);
            if (!storage.on(finalPart).putIfAbsent(finalPart, storage.contentOf(part))) {
                String winner = claimOf(storage, finalPart, task);
                if (!journal.has(storage, winner)) {
                    throw foreign(finalPart);
                }
                done = journal.read(storage, winner);
            }
            return journal.record(attempt, done);
        } finally {
            storage.delete(local);
        }
    }

    private void putAll(List<Mover.Move> files, Worker worker) throws IOException {
        IoThreads threads = new IoThreads(PUTS_AT_ONCE, "putting", Feedback.NONE);
        for (int first = 0; first < files.size(); first += FILES_PER_LOOK) {
            worker.stopIfCancelled();
            probe.check(worker);
            threads.map(
                    files.subList(first, Math.min(files.size(), first + FILES_PER_LOOK)),
                    file -> put(worker.storage(), file));
        }
    }

    /** Returns whether the file is new. */
    private static boolean put(Storage storage, Mover.Move file) throws IOException {
        boolean fresh = storage.on(file.to()).putIfAbsent(file.to(), storage.contentOf(file.from()));
        if (!fresh && !storage.contentOf(file.from()).isSameAs(storage.contentOf(file.to()))) {
            throw foreign(file.to());
        }
        return fresh;
    }

    private static String claimOf(Storage storage, Location part, int task) throws IOException {
        return CLAIM + task + "-"
                + HexFormat.of().formatHex(storage.contentOf(part).digest());
    }

    /** Throws if a file is missing, or no attempt has claimed it. The driver's own files start with {@code _}. */
    @Override
    public void sweep(Cluster cluster, Set<String> names) throws IOException {
        cluster.awaitStragglers();
        Storage storage = cluster.storage();
        Set<String> found = storage.on(draft).filesBelow(draft).stream()
                .map(file -> file.location().below(draft))
                .filter(name -> !name.startsWith("_"))
                .collect(Collectors.toCollection(HashSet::new));
        boolean whole = found.containsAll(names);
        found.removeAll(names);
        for (String claim : found.isEmpty() ? List.<String>of() : journal.names(storage)) {
            if (claim.startsWith(CLAIM)) {
                for (String name : journal.<States>read(storage, claim)
                        .get(PartFiles.class, PartFiles::new)
                        .checksums()
                        .keySet()) {
                    if (found.remove(name)) {
                        storage.delete(draft.child(name));
                    }
                }
            }
        }
        if (!whole || !found.isEmpty()) {
            throw foreign(draft);
        }
    }

    private static IOException foreign(Location place) {
        return new IOException("something else has changed " + place.shown()
                + "; once that has stopped, run the command without --resume");
    }
}
