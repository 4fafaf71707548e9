package bitwalk.run.commit;

import bitwalk.manifest.Checksums;
import bitwalk.manifest.Manifest;
import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.Pieces;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.NaturalOrder;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run folder in the making: what goes into its draft, and what must be kept of an earlier run at its place. */
public final class RunFolder {
    private static final int FILES_PER_TASK = 1000;

    private final Cluster cluster;
    private final Storage storage;
    private final Committer committer;
    private final Location output;
    private final boolean overwrite;

    private record Joined(String name, List<ByteRange> pieces) {}

    /** It holds no lock yet. */
    public RunFolder(Cluster cluster, Location wanted, boolean overwrite) throws IOException {
        this.cluster = cluster;
        this.storage = cluster.storage();
        this.committer = Committer.at(storage, wanted, Mover.over(cluster));
        this.output = committer.target();
        this.overwrite = overwrite;
        if (output.path().isEmpty()) {
            throw new RefusedException("the output can't be the top folder of a file system");
        }
    }

    /** The caller closes it. */
    public Committer committer() {
        return committer;
    }

    /** Throws {@link RefusedException} if the output is locked or in the way. */
    public void lock(Takeover takeover) throws IOException {
        committer.lock(takeover);
        checkReplaceable();
    }

    /** Goes on with an interrupted run's draft, less what its driver had added to the tasks' files. */
    public void resume() throws IOException {
        committer.resumeRun();
        for (String name : List.of(
                RunFiles.SUCCESS,
                RunFiles.MANIFEST,
                RunFiles.SUMMARY,
                RunFiles.CHECKSUMS,
                RunFiles.EDITED,
                RunFiles.REPLACED)) {
            storage.delete(committer.draft().child(name));
        }
    }

    /** Joins the pieces of each file into the draft, and returns the names of those files. */
    public Set<String> join(Pieces pieces) throws IOException {
        List<Joined> files = pieces.byFile().entrySet().stream()
                .map(file -> new Joined(file.getKey(), file.getValue()))
                .toList();
        Location draft = committer.draft();
        Location scratch = committer.scratch();
        if (draft.isLocal()) {
            for (Joined file : files) {
                // An interrupted driver may have left a part of it.
                storage.delete(draft.child(file.name));
                storage.write(draft.child(file.name), ByteRange.joined(storage, file.pieces));
            }
        } else {
            committer.adopt(cluster.run("joining", cluster.deal(files, FILES_PER_TASK), (some, worker) -> {
                Location own = worker.folder(scratch).child("run");
                Location folder = worker.storage().on(draft).putsAtomically(draft) ? draft : own;
                for (Joined file : some) {
                    worker.storage()
                            .on(folder)
                            .putIfAbsent(folder.child(file.name), ByteRange.joined(worker.storage(), file.pieces));
                }
                return own;
            }));
        }
        return files.stream().map(Joined::name).collect(Collectors.toSet());
    }

    /** Copies into the draft the files of the earlier run that can't be shown to be bitwalk's own, and returns their names. */
    public List<String> keepEdits() throws IOException {
        RunFiles earlier =
                !output.equals(committer.draft()) && storage.exists(output) ? RunFiles.peek(storage, output) : null;
        if (earlier == null) {
            return List.of();
        }
        Map<String, String> written = Checksums.read(storage, output);
        List<Location> files = Inventory.unprovenFiles(storage, earlier);
        Map<String, String> now = written.isEmpty() ? Map.of() : Checksums.of(cluster, output, files);
        List<String> names = files.stream()
                .map(file -> file.below(output))
                .filter(name -> !written.containsKey(name) || !written.get(name).equals(now.get(name)))
                .sorted(NaturalOrder::compare)
                .toList();
        Location edited = committer.draft().child(RunFiles.EDITED);
        for (String name : names) {
            Backups.keep(storage, output.child(name), edited.child(name));
        }
        return names;
    }

    /**
     * Makes the draft the run, with the earlier run's backups after its own.
     *
     * @param known the checksums that tasks took
     * @param sources what the run is made from
     * @param lateFiles the manifest and the summary, by their names
     */
    public void publish(
            Map<String, String> known, List<Stat> sources, Function<Inventory, Map<String, String>> lateFiles)
            throws IOException {
        committer.requireLock();
        Location draft = committer.draft();
        long backups = output.equals(draft) ? 0 : Backups.carryOver(storage, output, draft);
        if (backups > 0) {
            cluster.feedback()
                    .warning("the earlier run's backups (" + backups + ") stay in the new one, in " + RunFiles.REPLACED
                            + "/ or " + RunFiles.EDITED + "/; delete them once you don't need them");
        }
        List<Stat> files = Inventory.filesOf(storage, draft);
        List<Location> unknown = files.stream()
                .map(Stat::location)
                .filter(file -> !known.containsKey(file.below(draft)) && !file.equals(draft.child(RunFiles.UNFINISHED)))
                .toList();
        Map<String, String> checksums = Checksums.of(cluster, draft, unknown);
        checksums.putAll(known);
        Checksums.write(storage, draft, checksums, lateFiles.apply(Inventory.of(storage, draft, files)));
        try {
            checkReplaceable();
        } catch (RefusedException e) {
            throw new IOException(e.getMessage(), e);
        }
        committer.publishRun(sources);
    }

    /** Brings the late files of the published run up to date. */
    public void republish(Function<Inventory, Map<String, String>> lateFiles) throws IOException {
        Manifest earlier = RunFiles.open(storage, output).manifest();
        Inventory inventory = new Inventory(new TreeMap<>(earlier.inventory()), earlier.firstPartTime());
        Checksums.rewrite(storage, output, lateFiles.apply(inventory));
    }

    private void checkReplaceable() throws IOException {
        Stat stat = storage.stat(output);
        if (stat == null || (stat.isFolder() && (committer.holdsDraft() || committer.isFree()))) {
            return;
        }
        RunFiles earlier = stat.isFolder() ? RunFiles.peek(storage, output) : null;
        if (earlier == null) {
            throw new RefusedException(
                    output.shown() + " exists and is not a run, so bitwalk won't touch it; choose another --output");
        }
        if (!overwrite) {
            throw new RefusedException(output.shown() + " holds an earlier run; use --overwrite to replace it");
        }
        Optional<String> foreign = Inventory.foreignEntry(storage, earlier);
        if (foreign.isPresent()) {
            throw new RefusedException(
                    output.shown() + " has files that bitwalk didn't write, or lacks some that it did (see "
                            + foreign.get() + "); move them away, or delete the folder yourself");
        }
    }

    /** Throws {@link RefusedException} if any of these lies in the output. */
    public void requireOutside(List<Location> inputs) throws IOException {
        if (!storage.exists(output)) {
            return;
        }
        Location realOutput = storage.real(output);
        for (Location input : inputs) {
            if (output.holds(input) || realOutput.holds(storage.real(input))) {
                throw new RefusedException("the output " + output.shown() + " holds the input " + input.shown()
                        + "; choose another --output");
            }
        }
    }
}
