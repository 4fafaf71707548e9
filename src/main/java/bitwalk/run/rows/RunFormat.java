package bitwalk.run.rows;

import bitwalk.run.RunFiles;
import bitwalk.source.ContestFile;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/** The value of {@code --format}. Each format says which writers make a run of each kind. */
public enum RunFormat {
    PARQUET {
        @Override
        public Layout forAnswers(Location run, Names files) {
            return (storage, attempt, part) ->
                    List.of(new ParquetRowWriter(storage, RunFiles.parquetPart(attempt.run(), part)));
        }

        @Override
        public Layout forTestedFiles(Location run, Names files) {
            return forGeneratedFiles();
        }

        @Override
        public Layout forGeneratedFiles() {
            return (storage, attempt, part) -> List.of(
                    new InputColumnWriter(new ParquetRowWriter(storage, RunFiles.parquetPart(attempt.run(), part))));
        }
    },
    TEXT {
        @Override
        public Layout forAnswers(Location run, Names files) throws IOException {
            AnswerNames names = AnswerNames.assign(run, files.list());
            return (storage, attempt, part) -> List.of(
                    new Tsv.Writer(storage.create(RunFiles.tsvPart(attempt.run(), part))),
                    new AnswerFileWriter(storage, attempt, names));
        }

        @Override
        public Layout forTestedFiles(Location run, Names files) throws IOException {
            return forAnswers(run, files);
        }

        @Override
        public Layout forGeneratedFiles() {
            return (storage, attempt, part) -> List.of(
                    new Tsv.Writer(storage.create(RunFiles.tsvPart(attempt.run(), part))),
                    new DataFileWriter(storage, attempt));
        }
    };

    /** Opens the writers of one task's part of a run. */
    @FunctionalInterface
    public interface Layout extends Serializable {
        List<PartWriter> open(Storage storage, AttemptFolder attempt, int part) throws IOException;
    }

    /** Lists the contest files, for a format that names something after each. */
    @FunctionalInterface
    public interface Names {
        List<ContestFile.Name> list() throws IOException;
    }

    /** For a run that answers input files. */
    public abstract Layout forAnswers(Location run, Names files) throws IOException;

    /** For a stress test on input files. */
    public abstract Layout forTestedFiles(Location run, Names files) throws IOException;

    public abstract Layout forGeneratedFiles();

    /** As the command line and the manifest spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
