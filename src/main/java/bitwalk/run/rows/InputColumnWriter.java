package bitwalk.run.rows;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills the columns {@code input} and {@code output} on the first row of each file. So it holds a file's rows until its end. */
public final class InputColumnWriter extends AnswerCollector {
    private final PartWriter writer;

    private final List<Row> rows = new ArrayList<>();
    private @Nullable String input;

    public InputColumnWriter(PartWriter writer) {
        this.writer = writer;
    }

    @Override
    public void begin(ContestFile file) throws IOException {
        input = file.text();
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        super.write(row, result);
        rows.add(row.copy());
    }

    @Override
    protected void take(ContestFile file, @Nullable String output, boolean differs) throws IOException {
        if (!rows.isEmpty()) {
            rows.get(0).set(Column.INPUT, input).set(Column.OUTPUT, output);
        }
        for (Row row : rows) {
            writer.write(row, null);
        }
        rows.clear();
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }
}
