package bitwalk.source.generated.draws;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.source.ContestFile;
import bitwalk.source.generated.draws.CaseSequence.CaseMaker;
import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Spool;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Draws whose cases are made once, and stored in the work folder. So rows and files agree even if the method would give
 * other cases a second time. Each task writes a <em>batch file</em> with each case's length and text. A case's
 * <em>place</em> has its span's number in the high bits, and its offset in that file in the low bits.
 */
public record StoredDraws(String problem, Origins origins, Pace pace, Printer printer) implements Draws {
    private static final int OFFSET_BITS = 40;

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

    @Override
    public Batch draw(Span span, Location scratch, Worker worker) throws IOException {
        Location batchFile = worker.folder(scratch).child("cases");

        LongStream.Builder draws = LongStream.builder();
        LongStream.Builder fingerprints = LongStream.builder();
        LongStream.Builder places = LongStream.builder();
        String failure = null;
        try (Drawer drawer = printer.open(worker);
                Spool out = new Spool(worker.storage(), batchFile)) {
            for (int i = 0; i < span.count(); i++) {
                worker.stopIfCancelled();
                for (Case value : drawer.draw(span.draw(i))) {
                    StringBuilder text = new StringBuilder();
                    value.write(text);
                    places.add((long) span.number() << OFFSET_BITS | out.position());
                    Spool.writeValue(out, text.toString().getBytes(UTF_8));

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

    @Override
    public CaseSequence picked(Picks picks, Location batchFiles) {
        return new Stored(problem, origins, picks, batchFiles);
    }

    private record Stored(String problem, Origins origins, Picks picks, Location batchFiles) implements CaseSequence {
        @Override
        public CaseMaker open(Worker worker) throws IOException {
            List<Location> files = worker.storage()
                    .readText(batchFiles)
                    .lines()
                    .map(batchFiles::sibling)
                    .toList();
            Picks.Reader picked = picks.open(worker.storage());
            Picks.Window window = new Picks.Window(worker.storage());
            CaseReader reader = new CaseReader(ReadOptions.of(Problems.named(problem)));
            return new CaseMaker() {
                @Override
                public Case make(long index) throws IOException {
                    long place = picked.place(index);
                    Location batchFile = files.get((int) (place >>> OFFSET_BITS));
                    long offset = place & ((1L << OFFSET_BITS) - 1);
                    byte[] text =
                            new byte[window.at(batchFile, offset, Integer.BYTES).getInt()];
                    window.at(batchFile, offset + Integer.BYTES, text.length).get(text);

                    reader.open(Text.of(text));
                    Entry entry = reader.next();
                    Case value = entry == null ? null : entry.value();
                    if (value == null) {
                        throw Picks.Window.damaged(batchFile);
                    }
                    return value;
                }

                @Override
                public ContestFile.Origin origin(long index) throws IOException {
                    return origins.of(picked.draw(index));
                }
            };
        }
    }
}
