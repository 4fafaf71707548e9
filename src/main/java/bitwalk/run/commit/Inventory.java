package bitwalk.run.commit;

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

/**
 * What a manifest keeps of the files that a job wrote, so that an overwrite can tell what has been added since.
 * {@link bitwalk.manifest.Checksums} tell what has been edited.
 *
 * @param names for each entry at the top of the folder, a digest of the names of its files
 * @param firstPartTime when the first part was written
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
        List<Stat> parts = RunFiles.partsIn(storage, run);
        return new Inventory(names, parts.isEmpty() ? -1 : parts.get(0).modified());
    }

    /** The first entry whose files are not the ones that the job wrote. */
    public static Optional<String> foreignEntry(Storage storage, RunFiles run) throws IOException {
        SortedMap<String, String> names = of(storage, run.folder(), filesOf(storage, run.folder())).names;
        return names.keySet().stream()
                .filter(entry -> !Objects.equals(run.manifest().inventory().get(entry), names.get(entry)))
                .findFirst();
    }

    /** The files of a run that only their checksums can show to be bitwalk's own. */
    public static List<Location> unprovenFiles(Storage storage, RunFiles run) throws IOException {
        return filesOf(storage, run.folder()).stream()
                .filter(file -> !file.link() && file.kind() == Stat.Kind.FILE && file.length() > 0)
                .map(Stat::location)
                .filter(file -> !file.equals(run.folder().child(RunFiles.CHECKSUMS)))
                .toList();
    }

    /** All files of a run but its backups. */
    public static List<Stat> filesOf(Storage storage, Location run) throws IOException {
        List<Stat> files = new ArrayList<>();
        for (Stat entry : storage.on(run).listUnsorted(run)) {
            if (!Backups.FOLDERS.contains(entry.name()) && !RunFiles.isOfMountPoint(entry.name())) {
                files.addAll(storage.on(run).filesAt(entry));
            }
        }
        return files;
    }
}
