package bitwalk.source.generated.draws;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.source.generated.draws.CaseSequence.CaseMaker;
import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.commons.lang3.function.FailableLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The candidates that the {@link Picker} chose.
 *
 * @param picks a spool that has, for each case, the number of its draw and the place where it is stored
 * @param batchFiles lists each batch's file, one on a line
 */
record PickedCases(
        String problem, Draws.Origins origins, @Nullable CaseSequence remaker, Location picks, Location batchFiles)
        implements CaseSequence {
    private static final int PICK_BYTES = 2 * Long.BYTES;

    static void add(Spool picks, long draw, long place) throws IOException {
        picks.writeLong(draw);
        picks.writeLong(place);
    }

    @Override
    public CaseMaker open(Worker worker) throws IOException {
        Window picked = new Window(worker.storage());
        CaseMaker again = remaker == null ? null : remaker.open(worker);
        FailableLongFunction<Case, IOException> cases = again == null
                ? stored(worker.storage(), picked)
                : index -> again.cases().apply(drawOf(index, picked));
        return new CaseMaker(cases, index -> origins.of(drawOf(index, picked)));
    }

    private long drawOf(long index, Window picked) throws IOException {
        return picked.at(picks, index * PICK_BYTES, Long.BYTES).getLong();
    }

    private FailableLongFunction<Case, IOException> stored(Storage storage, Window picked) throws IOException {
        List<Location> files =
                storage.readText(batchFiles).lines().map(batchFiles::sibling).toList();
        Window window = new Window(storage);
        CaseReader reader = new CaseReader(ReadOptions.of(Problems.named(problem)));
        return index -> {
            long place = picked.at(picks, index * PICK_BYTES + Long.BYTES, Long.BYTES)
                    .getLong();
            Location batchFile = files.get((int) (place >>> Draws.OFFSET_BITS));
            long offset = place & ((1L << Draws.OFFSET_BITS) - 1);
            int length = window.at(batchFile, offset, Integer.BYTES).getInt();
            byte[] text = new byte[length];
            window.at(batchFile, offset + Integer.BYTES, length).get(text);
            reader.open(Text.of(text));
            Entry entry = reader.next();
            Case value = entry == null ? null : entry.value();
            if (value == null) {
                throw Window.damaged(batchFile);
            }
            return value;
        };
    }

    /** Reads small pieces of the work folder's files. Pieces that follow each other share one request. */
    private static final class Window {
        private static final int BYTES = 1 << 18;

        private final Storage storage;
        private @Nullable Location file;
        private long start;
        private byte[] bytes = new byte[0];

        Window(Storage storage) {
            this.storage = storage;
        }

        static IOException damaged(Location file) {
            return new IOException(file.shown() + " is damaged; run the command without --resume");
        }

        ByteBuffer at(Location wanted, long offset, int length) throws IOException {
            if (!wanted.equals(file) || offset < start || offset + length > start + bytes.length) {
                try (InputStream in = storage.on(wanted).open(wanted, offset)) {
                    bytes = in.readNBytes(Math.max(BYTES, length));
                }
                file = wanted;
                start = offset;
                if (bytes.length < length) {
                    throw damaged(wanted);
                }
            }
            return ByteBuffer.wrap(bytes, (int) (offset - start), length);
        }
    }
}
