package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import bitwalk.work.State;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces of files that several tasks write, in their spools. As a task's state, it names files of the run, which the driver joins. */
public record Pieces(List<Piece> all) implements State<Pieces> {
    /** {@code bytes} is null for answers of which one is missing. */
    public record Piece(String file, @Nullable ByteRange bytes) {}

    public Pieces() {
        this(new ArrayList<>());
    }

    /** Spools the next answers of a file. They are null if a case went unanswered. */
    public void addAnswers(String file, @Nullable String answers, Spool spool) throws IOException {
        all.add(new Piece(file, answers == null ? null : spool.add(answers.getBytes(UTF_8))));
    }

    @Override
    public void merge(Pieces later) {
        all.addAll(later.all);
    }

    /** Each file's pieces, in order. A file with an unanswered case is left out. */
    public Map<String, List<ByteRange>> byFile() {
        Map<String, List<ByteRange>> files = new LinkedHashMap<>();
        for (Piece piece : all) {
            if (piece.bytes != null) {
                files.computeIfAbsent(piece.file, unused -> new ArrayList<>()).add(piece.bytes);
            }
        }
        all.stream().filter(piece -> piece.bytes == null).forEach(piece -> files.remove(piece.file));
        return files;
    }
}
