package bitwalk.run.rows;

import bitwalk.manifest.RunFiles;
import bitwalk.source.ContestFile;
import bitwalk.storage.Location;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.IOSupplier;

/** The value of {@code --format}. Each format says which sinks make a run of each kind. */
public enum RunFormat {
    PARQUET,
    TEXT;

    private static final PartWriter.Opener PARQUET_PART = RunFormat::parquetPart;
    private static final PartWriter.Opener PARQUET_PART_WITH_INPUTS = task -> new InputColumnWriter(parquetPart(task));
    private static final PartWriter.Opener TSV_PART =
            task -> new Tsv.Writer(task.storage().create(RunFiles.tsvPart(task.files(), task.number())));

    /** For a run that answers input files. Those are listed only if something is named after each. */
    public List<PartWriter.Opener> forAnswers(Location run, IOSupplier<List<ContestFile.Name>> files)
            throws IOException {
        if (this == PARQUET) {
            return List.of(PARQUET_PART);
        }
        AnswerNames names = AnswerNames.assign(run, files.get());
        return List.of(TSV_PART, task -> new AnswerFileWriter(task, name -> RunFiles.ANSWERS + "/" + names.of(name)));
    }

    /** For a stress test on input files. */
    public List<PartWriter.Opener> forTestedFiles(Location run, IOSupplier<List<ContestFile.Name>> files)
            throws IOException {
        return this == PARQUET ? List.of(PARQUET_PART_WITH_INPUTS) : forAnswers(run, files);
    }

    public List<PartWriter.Opener> forGeneratedFiles() {
        return this == PARQUET ? List.of(PARQUET_PART_WITH_INPUTS) : List.of(TSV_PART, DataFileWriter::new);
    }

    private static ParquetRowWriter parquetPart(TaskAttempt task) throws IOException {
        return new ParquetRowWriter(task.storage(), RunFiles.parquetPart(task.files(), task.number()));
    }

    /** As the command line and the manifest spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
