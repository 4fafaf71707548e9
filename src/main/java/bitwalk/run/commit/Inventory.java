package bitwalk.run.commit;

import static java.util.Objects.requireNonNull;

import bitwalk.manifest.RunFiles;
import bitwalk.problem.Dice;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * What a manifest keeps of the files that a job wrote, so that an overwrite can tell what has been added since.
 * {@link bitwalk.manifest.Checksums} tell what has been edited.
 *
 * @param names for each entry at the top of the folder, a digest of the names of its files
 * @param firstPartTime when the first part was written. While it has that time, the run has not been copied
 */
public record Inventory(SortedMap<String, String> names, long firstPartTime) {
    private static final Set<String> LATE_FILES = Set.of(
            RunFiles.MANIFEST,
            RunFiles.SUCCESS,
            RunFiles.UNFINISHED,
            RunFiles.SUMMARY,
            RunFiles.REPORT,
            RunFiles.CHECKSUMS);

    /** {@code files} are those that {@link #filesOf} lists. */
    public static Inventory of(Storage storage, Location run, List<Stat> files) throws IOException {
        SortedMap<String, long[]> totals = new TreeMap<>();
        for (Stat file : files) {
            String path = file.location().below(run);
            String top = path.split("/", 2)[0];
            if (!LATE_FILES.contains(path)) {
                long[] total = totals.computeIfAbsent(
                        top.equals(path) && RunFiles.isParquetPart(file) ? "part-*.parquet" : top,
                        unused -> new long[2]);
                total[0]++;
                // Manifests hold this sum, so the run format freezes Dice.mix and String.hashCode.
                total[1] += Dice.mix(path.hashCode());
            }
        }
        SortedMap<String, String> names = new TreeMap<>();
        totals.forEach((group, total) -> names.put(group, total[0] + ":" + Long.toHexString(total[1])));
        return new Inventory(names, firstPartTime(storage, run));
    }

    /** The first entry whose files are not the ones that the job wrote. */
    static Optional<String> foreignEntry(Storage storage, RunFiles run) throws IOException {
        SortedMap<String, String> names = of(storage, run.folder(), filesOf(storage, run.folder())).names;
        return names.keySet().stream()
                .filter(entry -> !Objects.equals(run.manifest().inventory().get(entry), names.get(entry)))
                .findFirst();
    }

    /**
     * The files of a run that only their checksums can show to be bitwalk's own. A run of release 1.0 has none, but on the
     * local disk a file is untouched if its change time is no later than the run's end.
     */
    static List<Location> unprovenFiles(Storage storage, RunFiles run) throws IOException {
        Location folder = run.folder();
        Stat end = storage.stat(folder.child(RunFiles.SUCCESS));
        boolean timesTell = end != null
                && folder.isLocal()
                && !storage.exists(folder.child(RunFiles.CHECKSUMS))
                && run.manifest().firstPartTime() == firstPartTime(storage, folder);
        List<Location> unproven = new ArrayList<>();
        for (Stat file : filesOf(storage, folder)) {
            boolean holdsNothing = file.link() || file.kind() != Stat.Kind.FILE || file.length() == 0;
            if (!holdsNothing
                    && !file.location().equals(folder.child(RunFiles.CHECKSUMS))
                    && !(timesTell
                            && storage.changeTime(file) <= requireNonNull(end).modified())) {
                unproven.add(file.location());
            }
        }
        return unproven;
    }

    private static long firstPartTime(Storage storage, Location run) throws IOException {
        List<Stat> parts = RunFiles.partsIn(storage, run);
        return parts.isEmpty() ? -1 : parts.get(0).modified();
    }

    /** All files of a run but its backups. */
    public static List<Stat> filesOf(Storage storage, Location run) throws IOException {
        List<Stat> files = new ArrayList<>();
        for (Stat entry : storage.listUnsorted(run)) {
            if (!Backups.FOLDERS.contains(entry.name()) && !RunFiles.isOfMountPoint(entry.name())) {
                forEachFile(storage, entry, files::add);
            }
        }
        return files;
    }

    static void forEachFile(Storage storage, Stat entry, Consumer<Stat> action) throws IOException {
        if (entry.isFolder() && !entry.link()) {
            storage.filesBelow(entry.location()).forEach(action);
        } else {
            action.accept(entry);
        }
    }
}
