package bitwalk.run.rows;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Writes what one task makes of its contest files. It is told of each file, then of its rows, then of its end. */
public interface PartWriter extends Closeable {
    default void begin(ContestFile file) throws IOException {}

    /** The row is filled anew after this call. The result is null for a stored answer with no case, and for a {@link Row#further} row. */
    void write(Row row, @Nullable Result result) throws IOException;

    default void end(ContestFile file) throws IOException {}

    @Override
    default void close() throws IOException {}

    /** Makes one in each task. */
    @FunctionalInterface
    interface Opener extends Serializable {
        PartWriter open(TaskAttempt task) throws IOException;
    }
}
