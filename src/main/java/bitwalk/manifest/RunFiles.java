package bitwalk.manifest;

import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names in a run folder, and a finished run opened for reading. */
public record RunFiles(Storage storage, Location folder, Manifest manifest) {
    /** The layout and columns of a run folder, and the fingerprint. */
    public static final int FORMAT_VERSION = 1;

    public static final String MANIFEST = "_run.json";
    public static final String SUMMARY = "_summary.txt";
    public static final String REPORT = "_report.html";
    public static final String CHECKSUMS = "_checksums.json";
    public static final String ANSWERS = "answers";
    public static final String DATA = "data";
    public static final String FAILURES = "_failures";
    public static final String TESTS = "_tests";
    public static final String DATA_SET = "_dataset";
    public static final String RESULTS = "_results.csv";
    public static final String REPLACED = "_replaced";
    public static final String EDITED = "_edited";

    public static final String SUCCESS = "_SUCCESS";
    public static final String UNFINISHED = "_UNFINISHED";

    private static final String CASES = "cases";
    private static final Pattern PARQUET_PART = Pattern.compile("part-\\d+\\.parquet");
    private static final Pattern TSV_PART = Pattern.compile("part-\\d+\\.tsv");

    /** Throws {@link RefusedException} unless the folder is a whole run in a format that this release knows. Changes nothing. */
    public static RunFiles open(Storage storage, Location folder) throws IOException {
        RunFiles run = peek(storage, folder);
        if (run == null) {
            throw new RefusedException(folder.shown()
                    + (storage.exists(folder.child(UNFINISHED))
                            ? " is an unfinished run"
                            : storage.exists(folder)
                                    ? " is not a run: it has no valid " + MANIFEST
                                    : " does not exist"));
        }
        if (run.manifest.formatVersion() > FORMAT_VERSION) {
            throw new RefusedException(folder.shown() + " has format version " + run.manifest.formatVersion()
                    + "; it needs a later bitwalk");
        }
        int parts = run.manifest.parts();
        if (!storage.exists(folder.child(SUCCESS)) || run.parts().size() != parts) {
            throw new RefusedException(
                    folder.shown() + " is not whole: it should have " + SUCCESS + " and " + parts + " part files");
        }
        return run;
    }

    /** Null if the folder has no manifest of ours. */
    public static @Nullable RunFiles peek(Storage storage, Location folder) throws IOException {
        Stat stat = storage.stat(folder.child(MANIFEST));
        if (stat == null || stat.isFolder()) {
            return null;
        }
        try (InputStream in = storage.open(stat.location())) {
            Manifest manifest = Manifest.read(in);
            return manifest == null ? null : new RunFiles(storage, folder, manifest);
        }
    }

    /** The files that hold the rows. */
    public List<Stat> parts() throws IOException {
        return partsIn(storage, folder);
    }

    public static Location parquetPart(Location run, int number) {
        return run.child(partName(number) + ".parquet");
    }

    public static Location tsvPart(Location run, int number) {
        return run.child(CASES).child(partName(number) + ".tsv");
    }

    /** Whether a run may have this at its top. */
    public static boolean isOwnEntry(Stat entry) {
        return isParquetPart(entry)
                || Set.of(
                                MANIFEST,
                                SUMMARY,
                                CHECKSUMS,
                                ANSWERS,
                                DATA,
                                CASES,
                                FAILURES,
                                TESTS,
                                DATA_SET,
                                RESULTS,
                                REPLACED,
                                EDITED,
                                UNFINISHED)
                        .contains(entry.name());
    }

    /** Whether a mount point holds this beside a run: the file system's own folder, or our lock or work folder. */
    public static boolean isOfMountPoint(String name) {
        return name.equals("lost+found") || name.startsWith(".bitwalk-");
    }

    public static boolean isTsvPart(Stat file) {
        return TSV_PART.matcher(file.name()).matches();
    }

    public static boolean isParquetPart(Stat file) {
        return PARQUET_PART.matcher(file.name()).matches();
    }

    private static String partName(int number) {
        return String.format(Locale.ROOT, "part-%05d", number);
    }

    public static List<Stat> partsIn(Storage storage, Location run) throws IOException {
        Location home = storage.exists(run.child(CASES)) ? run.child(CASES) : run;
        return storage.list(home).stream()
                .filter(stat -> isParquetPart(stat) || isTsvPart(stat))
                .toList();
    }
}
