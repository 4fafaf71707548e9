package bitwalk.job.engine;

import bitwalk.run.Manifest;
import bitwalk.source.ContestFile;
import java.util.Map;
import java.util.TreeMap;

/**
 * How many contest files were read or made.
 *
 * @param tests how many of {@code all} came from tables
 * @param rows how many rows held those
 */
public record FileCount(long all, long tests, long rows) {
    static final FileCount NONE = new FileCount(0, 0, 0);

    /** A file that is split counts with its first case. */
    FileCount and(ContestFile file) {
        ContestFile.Cell cell = file.cell();
        return file.hasInput() && file.firstCase() == 1
                ? new FileCount(
                        all + 1, tests + (cell == null ? 0 : 1), rows + (cell != null && cell.opensRow() ? 1 : 0))
                : this;
    }

    FileCount plus(FileCount other) {
        return new FileCount(all + other.all, tests + other.tests, rows + other.rows);
    }

    public static FileCount of(Manifest manifest) {
        return new FileCount(manifest.count("files"), manifest.count("table_tests"), manifest.count("table_rows"));
    }

    /** For the manifest's counts. */
    Map<String, Long> byName() {
        return new TreeMap<>(Map.of("files", all, "table_tests", tests, "table_rows", rows));
    }
}
