package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.manifest.RunFiles;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.storage.FileNames;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes generated cases as {@code NAME.in}, as they come, and their answers as {@code NAME.ans}. */
public final class DataFileWriter extends AnswerFileWriter {
    private static final int BUFFERED_CHARACTERS = 1 << 15;

    private final StringBuilder unwritten = new StringBuilder();
    private OutputStream input = OutputStream.nullOutputStream();
    private @Nullable ContestFile current;
    private long pieceStart;
    private String fileEnd = "";

    public DataFileWriter(TaskAttempt task, Pieces pieces) {
        super(task, pieces, name -> FileNames.stem(pathOf(name)) + ".ans");
    }

    private static String pathOf(ContestFile.Name name) {
        return RunFiles.DATA + "/" + name.source();
    }

    @Override
    public void begin(ContestFile file) throws IOException {
        current = file;
        if (!file.hasInput()) {
            input = OutputStream.nullOutputStream();
        } else if (file.isWhole()) {
            input = task.storage().create(task.files().child(pathOf(file.name())));
        } else {
            input = CloseShieldOutputStream.wrap(task.spool(SPOOL));
            pieceStart = task.spool(SPOOL).position();
        }
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        super.write(row, result);
        if (result != null) {
            requireNonNull(current).write(requireNonNull(result.entry().value()), unwritten);
            fileEnd = requireNonNull(result.entry().problem()).format().fileEnd();
        }
        if (unwritten.length() >= BUFFERED_CHARACTERS) {
            flush();
        }
    }

    @Override
    protected void take(ContestFile file, @Nullable String answers, boolean differs) throws IOException {
        unwritten.append(file.endsFile() ? fileEnd : "");
        flush();
        input.close();
        if (!file.isWhole()) {
            pieces.all()
                    .add(new Pieces.Piece(pathOf(file.name()), task.spool(SPOOL).since(pieceStart)));
        }
        super.take(file, answers, differs);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }

    private void flush() throws IOException {
        input.write(unwritten.toString().getBytes(UTF_8));
        unwritten.setLength(0);
    }
}
