package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.Entry;
import bitwalk.run.RunFiles;
import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes generated cases as {@code NAME.in}, as they come, and their answers as {@code NAME.ans}. The driver joins the pieces of a split file. */
final class DataFileWriter implements PartWriter {
    private static final int BUFFERED_CHARACTERS = 1 << 15;

    private final Storage storage;
    private final AttemptFolder attempt;
    private final List<StashedAnswers> stashed = new ArrayList<>();
    private final AnswerText answers = new AnswerText();
    private final StringBuilder unwritten = new StringBuilder();
    private OutputStream input = OutputStream.nullOutputStream();
    private String fileEnd = "";

    DataFileWriter(Storage storage, AttemptFolder attempt) {
        this.storage = storage;
        this.attempt = attempt;
    }

    @Override
    public void begin(ContestFile file) throws IOException {
        String name = RunFiles.DATA + "/" + file.name().source();
        if (file.isWhole()) {
            input = storage.create(attempt.run().child(name));
        } else {
            Location piece = nextStash();
            input = storage.create(piece);
            stashed.add(new StashedAnswers(name, file.firstCase(), piece, false));
        }
    }

    @Override
    public void write(Row row, @Nullable Result result) throws IOException {
        if (result == null) {
            return;
        }
        Entry entry = result.entry();
        requireNonNull(entry.value()).write(unwritten);
        fileEnd = requireNonNull(entry.problem()).format().fileEnd();
        answers.add(row);
        if (unwritten.length() >= BUFFERED_CHARACTERS) {
            flush();
        }
    }

    @Override
    public void end(ContestFile file) throws IOException {
        unwritten.append(file.endsFile() ? fileEnd : "");
        flush();
        input.close();
        String text = answers.take();
        String name = RunFiles.DATA + "/" + FileNames.stem(file.name().source()) + ".ans";
        if (!file.isWhole()) {
            stashed.add(StashedAnswers.write(storage, nextStash(), text, name, file.firstCase(), false));
        } else if (text != null) {
            storage.writeText(attempt.run().child(name), text);
        }
    }

    @Override
    public List<StashedAnswers> stashed() {
        return stashed;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }

    private Location nextStash() {
        return attempt.scratch("data-" + stashed.size());
    }

    private void flush() throws IOException {
        input.write(unwritten.toString().getBytes(UTF_8));
        unwritten.setLength(0);
    }
}
