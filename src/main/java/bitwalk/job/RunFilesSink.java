package bitwalk.job;

import bitwalk.job.engine.Draft;
import bitwalk.job.engine.Outcome;
import bitwalk.job.engine.Sink;
import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.AnswerFileWriter;
import bitwalk.run.rows.AnswerNames;
import bitwalk.run.rows.DataFileWriter;
import bitwalk.run.rows.InputColumnWriter;
import bitwalk.run.rows.Pieces;
import bitwalk.run.rows.RunFormat;
import java.io.IOException;
import java.util.List;

/** Writes the run's rows, and for a text run its contest files. Those that several tasks share are joined at the end. */
public enum RunFilesSink implements Sink<Pieces> {
    /** A text run gets each input's answers. */
    OF_INPUTS,
    /** Likewise, and a Parquet run gets each input and its answers in two columns. */
    OF_TESTED_INPUTS,
    /** Inputs and answers are kept in either format. */
    OF_GENERATED;

    @Override
    public Pieces empty() {
        return new Pieces();
    }

    @Override
    public List<Writer<Pieces>> writers(Draft draft) throws IOException {
        RunFormat format = draft.request().format();
        Writer<Pieces> part = (task, pieces) -> format.openPart(task.storage(), task.files(), task.number());
        if (format == RunFormat.PARQUET) {
            return List.of(this == OF_INPUTS ? part : (task, pieces) -> new InputColumnWriter(part.open(task, pieces)));
        } else if (this == OF_GENERATED) {
            return List.of(part, DataFileWriter::new);
        }
        AnswerNames names = AnswerNames.assign(draft.output(), draft.catalog().names(draft.cluster()));
        return List.of(
                part,
                (task, pieces) -> new AnswerFileWriter(task, pieces, name -> RunFiles.ANSWERS + "/" + names.of(name)));
    }

    @Override
    public void finish(Pieces all, Draft draft, Outcome outcome) throws IOException {
        draft.join(all);
        if (this == OF_GENERATED && draft.request().format() == RunFormat.PARQUET) {
            outcome.lines(Outcome.Place.AFTER_VERDICTS)
                    .line("Files:", "in the columns 'input' and 'output'; --format text writes .in and .ans files");
        }
    }
}
