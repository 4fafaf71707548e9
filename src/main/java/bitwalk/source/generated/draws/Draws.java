package bitwalk.source.generated.draws;

import bitwalk.source.ContestFile;
import bitwalk.storage.Location;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method's cases as candidates. A <em>draw</em> is one numbered use of the method: it gives one case, or for a user's
 * program all that one run prints.
 */
public interface Draws extends Serializable {
    Origins origins();

    Pace pace();

    /** Called in a task. */
    Batch draw(Span span, Location scratch, Worker worker) throws IOException;

    /** The candidates that were picked. {@code batchFiles} lists each batch's file, one on a line. */
    CaseSequence picked(Picks picks, Location batchFiles);

    /**
     * How to draw.
     *
     * @param opening how many draws a turn has at most in the first round
     * @param patience after this many draws in a row with no new case, a profile has run out. It decides which cases a set has
     * @param effort a guess of a draw's microseconds
     */
    record Pace(int opening, int patience, long effort) implements Serializable {
        public static final Pace QUICK = new Pace(1 << 14, 1000, 20);
        public static final Pace SLOW = new Pace(1 << 10, 200, 200_000);
    }

    /**
     * One task's draws: {@code count} of them, from {@code first} on, {@code step} apart.
     *
     * @param number counts the spans of a run, from 0
     */
    record Span(int number, long first, int step, int count) {
        public long draw(int index) {
            return first + (long) index * step;
        }
    }

    /**
     * The candidates of a span, in order. The arrays have an element for each.
     *
     * @param places where each is stored, for a method that stores them
     * @param batchFile the file that stores the candidates, below the scratch folder; or empty
     * @param failure why the draw after these failed, which ended the span
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Batch(
            long[] draws,
            long[] fingerprints,
            long[] places,
            String batchFile,
            @Nullable String failure) {}

    /** The {@code profile} and {@code seed} columns of what a method makes. */
    interface Origins extends Serializable {
        /** The names that take turns: draw n belongs to number n modulo their count. A name may have several turns. */
        List<String> names();

        ContestFile.Origin of(long draw);
    }
}
