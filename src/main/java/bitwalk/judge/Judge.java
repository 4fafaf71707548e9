package bitwalk.judge;

import bitwalk.solve.Result;
import bitwalk.source.ContestFile;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the results of a contest file their verdicts. A task has one, which sees its files in turn. */
public interface Judge extends Closeable {
    /** Passes every result on, with no verdict. */
    Judge NONE = (file, results, out) -> {
        for (Result result = results.next(); result != null; result = results.next()) {
            out.accept(result, null);
        }
    };

    /** Takes all of the file's results, and passes each on, in order. */
    void judge(ContestFile file, Results results, Verdicts out) throws IOException;

    /** False once the task should leave its further files untried. */
    default boolean wantsMore() {
        return true;
    }

    @Override
    default void close() throws IOException {}

    /** The results of a file's cases. Each is solved when it is asked for. */
    @FunctionalInterface
    interface Results {
        /** Null after the last. */
        @Nullable
        Result next() throws IOException;

        default List<Result> all() throws IOException {
            List<Result> all = new ArrayList<>();
            for (Result result = next(); result != null; result = next()) {
                all.add(result);
            }
            return all;
        }
    }

    @FunctionalInterface
    interface Verdicts {
        /**
         * The result is null for a stored answer with no case, and the judgement for a case that wasn't judged. A result
         * comes several times running if several solutions had its case.
         */
        void accept(@Nullable Result result, @Nullable Judgement judgement) throws IOException;
    }
}
