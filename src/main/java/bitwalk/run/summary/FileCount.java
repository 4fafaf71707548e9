package bitwalk.run.summary;

import bitwalk.manifest.Manifest;
import bitwalk.source.ContestFile;
import bitwalk.work.State;
import java.util.Map;
import java.util.TreeMap;

/** How many contest files were read or made, how many of them were tests in tables, and how many rows held those. */
public final class FileCount implements State<FileCount> {
    private long all;
    private long tests;
    private long rows;

    public static FileCount of(Manifest manifest) {
        FileCount count = new FileCount();
        count.all = manifest.count("files");
        count.tests = manifest.count("table_tests");
        count.rows = manifest.count("table_rows");
        return count;
    }

    public long all() {
        return all;
    }

    public long tests() {
        return tests;
    }

    public long rows() {
        return rows;
    }

    /** A file that is split counts with its first case. */
    public void add(ContestFile file) {
        if (file.hasInput() && file.firstCase() == 1) {
            ContestFile.Cell cell = file.cell();
            all++;
            tests += cell == null ? 0 : 1;
            rows += cell != null && cell.opensRow() ? 1 : 0;
        }
    }

    @Override
    public void merge(FileCount later) {
        all += later.all;
        tests += later.tests;
        rows += later.rows;
    }

    /** For the manifest's counts. */
    public Map<String, Long> byName() {
        return new TreeMap<>(Map.of("files", all, "table_tests", tests, "table_rows", rows));
    }
}
