package bitwalk.source.generated.draws;

import bitwalk.storage.Location;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import java.io.Closeable;
import java.io.IOException;

/** A spool that has, for each case of a set, the number of its draw and the place where it is stored. */
public record Picks(Location file) {
    private static final int PICK_BYTES = 2 * Long.BYTES;

    Writer create(Storage storage) throws IOException {
        return new Writer(new Spool(storage, file));
    }

    public Reader open(Storage storage) {
        return new Reader(file, new Window(storage));
    }

    record Writer(Spool out) implements Closeable {
        void add(long draw, long place) throws IOException {
            out.writeLong(draw);
            out.writeLong(place);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    public record Reader(Location file, Window window) {
        public long draw(long index) throws IOException {
            return window.at(file, index * PICK_BYTES, Long.BYTES).getLong();
        }

        long place(long index) throws IOException {
            return window.at(file, index * PICK_BYTES + Long.BYTES, Long.BYTES).getLong();
        }
    }
}
