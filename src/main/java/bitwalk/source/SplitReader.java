package bitwalk.source;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.storage.Storage;
import bitwalk.text.TokenReader;
import bitwalk.work.Worker;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOBiConsumer;

/** What one task reads its splits with. The buffers are reused from file to file. */
public record SplitReader(Worker worker, CaseReader cases, TokenReader answers, Notes notes, boolean storedMoves) {
    private static final Pattern COUNT = Pattern.compile(
            "(?i)(?!-1$)[^\\p{L}\\d]*+(\\d++[.)][* ]++)?0*[1-9]\\d*+(\\.0+)?( moves?| steps?)?[^\\p{L}\\d]*+");

    public SplitReader(Worker worker, ReadOptions options) {
        this(worker, new CaseReader(options), new TokenReader(false), new Notes(), options.storedMoves());
    }

    public Storage storage() {
        return worker.storage();
    }

    /** Reads the splits to their ends. */
    public void forEachCase(List<Split> splits, IOBiConsumer<ContestFile, Entry> action) throws IOException {
        for (Split split : splits) {
            split.read(this, file -> {
                for (Entry entry = file.next(); entry != null; entry = file.next()) {
                    action.accept(file, entry);
                }
                return true;
            });
        }
    }

    /** Keeps the warnings of the file that has just been read. */
    public void keepWarnings(String source) {
        cases.warnings().forEach(warning -> notes.warnings().add(warning.in(source)));
    }

    /** Passes the stored answer that {@link #answers} has found: a token, or a line of moves. Returns false if it may be just the count of the next line's. */
    @CanIgnoreReturnValue
    public boolean skipAnswer() throws IOException {
        String answer = storedMoves ? answers.restOfLine(64) : answers.word();
        return !storedMoves || !COUNT.matcher(answer).matches();
    }
}
