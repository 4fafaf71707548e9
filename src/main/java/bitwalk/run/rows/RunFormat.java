package bitwalk.run.rows;

import bitwalk.manifest.RunFiles;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.Locale;

/** The value of {@code --format}. */
public enum RunFormat {
    PARQUET,
    TEXT;

    public PartWriter openPart(Storage storage, Location run, int number) throws IOException {
        return this == PARQUET
                ? new ParquetRowWriter(storage, RunFiles.parquetPart(run, number))
                : new Tsv.Writer(storage.create(RunFiles.tsvPart(run, number)));
    }

    /** As the command line and the manifest spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
