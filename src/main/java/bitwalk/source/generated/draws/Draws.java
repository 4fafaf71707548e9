package bitwalk.source.generated.draws;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.problem.Case;
import bitwalk.source.ContestFile;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Spool;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A method's cases as candidates. A <em>draw</em> is one numbered use of the method: it gives one case, or for a user's
 * program all that one run prints.
 *
 * <p>Cases that can't be made again are stored in the work folder. So rows and files agree even if the method would give other cases a
 * second time. Each task writes a <em>batch file</em> with each case's length and text. A case's <em>place</em> has its span's number in
 * the high bits, and its offset in that file in the low bits.
 *
 * @param remaker makes the case of a draw again; null if cases are stored
 */
public record Draws(
        String problem,
        Origins origins,
        Pace pace,
        Printer printer,
        @Nullable CaseSequence remaker) implements Serializable {
    static final int OFFSET_BITS = 40;

    /** Sets a task up for drawing. */
    @FunctionalInterface
    public interface Printer extends Serializable {
        Drawer open(Worker worker) throws IOException;
    }

    @FunctionalInterface
    public interface Drawer extends Closeable {
        /** At least one case. Throws {@link RefusedException} for a fault that is the user's to fix. */
        List<Case> draw(long number) throws IOException;

        @Override
        default void close() {}
    }

    /**
     * How to draw.
     *
     * @param opening how many draws a turn has at most in the first round
     * @param patience after this many draws in a row with no new case, a profile has run out. It decides which cases a set has
     * @param effort a guess of a draw's microseconds
     */
    public record Pace(int opening, int patience, long effort) implements Serializable {
        public static final Pace QUICK = new Pace(1 << 14, 1000, 20);
        public static final Pace SLOW = new Pace(1 << 10, 200, 200_000);
    }

    /**
     * One task's draws: {@code count} of them, from {@code first} on, {@code step} apart.
     *
     * @param number counts the spans of a run, from 0
     */
    record Span(int number, long first, int step, int count) {
        long draw(int index) {
            return first + (long) index * step;
        }
    }

    /**
     * The candidates of a span, in order. The arrays have an element for each.
     *
     * @param places where each is stored, for a method that stores them
     * @param batchFile the file that stores the candidates, below the scratch folder, if they are stored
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
    public interface Origins extends Serializable {
        /** The names that take turns: draw n belongs to number n modulo their count. A name may have several turns. */
        List<String> names();

        ContestFile.Origin of(long draw);
    }

    /** Called in a task. */
    Batch draw(Span span, Location scratch, Worker worker) throws IOException {
        Location batchFile = worker.folder(scratch).child("cases");
        LongStream.Builder draws = LongStream.builder();
        LongStream.Builder fingerprints = LongStream.builder();
        LongStream.Builder places = LongStream.builder();
        String failure = null;
        try (Drawer drawer = printer.open(worker);
                Spool out = remaker == null ? new Spool(worker.storage(), batchFile) : null) {
            for (int i = 0; i < span.count(); i++) {
                worker.stopIfCancelled();
                for (Case value : drawer.draw(span.draw(i))) {
                    places.add(out == null ? 0 : (long) span.number() << OFFSET_BITS | store(value, out));
                    draws.add(span.draw(i));
                    fingerprints.add(value.fingerprint());
                }
            }
        } catch (RefusedException e) {
            failure = e.getMessage();
        }
        return new Batch(
                draws.build().toArray(),
                fingerprints.build().toArray(),
                places.build().toArray(),
                batchFile.below(scratch),
                failure);
    }

    /** Returns its offset. */
    private static long store(Case value, Spool out) throws IOException {
        long offset = out.position();
        StringBuilder text = new StringBuilder();
        value.write(text);
        Spool.writeValue(out, text.toString().getBytes(UTF_8));
        return offset;
    }
}
