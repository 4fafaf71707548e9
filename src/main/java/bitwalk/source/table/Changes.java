package bitwalk.source.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.source.ContestFile;
import bitwalk.source.table.rows.NewAnswers;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.output.CountingOutputStream;

/** The new values of a table's cells, on their way from the tasks that solve to those that write. */
public final class Changes {
    /** Consecutive changes to one table file, in a task's file of changes. */
    public record Segment(int table, Location file, long offset, long count) {}

    private Changes() {}

    /** Takes a task's changes, in the order of the table's rows. */
    public static final class Writer implements Closeable {
        private final Location file;
        private final CountingOutputStream counted;
        private final DataOutputStream out;
        private final List<Segment> segments = new ArrayList<>();

        public Writer(Storage storage, Location file) throws IOException {
            this.file = file;
            this.counted = new CountingOutputStream(new BufferedOutputStream(storage.create(file), 1 << 16));
            this.out = new DataOutputStream(counted);
        }

        public void add(ContestFile.Cell cell, String value) throws IOException {
            Segment last = segments.isEmpty() || segments.get(segments.size() - 1).table != cell.table()
                    ? new Segment(cell.table(), file, counted.getByteCount(), 0)
                    : segments.remove(segments.size() - 1);
            segments.add(new Segment(last.table, file, last.offset, last.count + 1));
            byte[] bytes = value.getBytes(UTF_8);
            out.writeLong(cell.row());
            out.writeInt(cell.place());
            out.writeInt(bytes.length);
            out.write(bytes);
        }

        public List<Segment> segments() {
            return segments;
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** Hands out one table file's changes, row by row. */
    static final class Reader implements NewAnswers, Closeable {
        private static final long NO_MORE = Long.MAX_VALUE;

        private final Worker worker;
        private final Iterator<Segment> segments;
        private DataInputStream in = new DataInputStream(InputStream.nullInputStream());
        private long left;
        private long nextRow;

        Reader(Worker worker, List<Segment> segments) throws IOException {
            this.worker = worker;
            this.segments = segments.iterator();
            advance();
        }

        @Override
        public SortedMap<Integer, String> of(long row) throws IOException {
            worker.stopIfCancelled();
            SortedMap<Integer, String> answers = row == nextRow ? new TreeMap<>() : Collections.emptySortedMap();
            for (; row == nextRow; advance()) {
                int place = in.readInt();
                byte[] value = new byte[in.readInt()];
                in.readFully(value);
                answers.put(place, new String(value, UTF_8));
            }
            return answers;
        }

        void requireAllTaken() throws IOException {
            if (nextRow != NO_MORE) {
                throw new IOException("its row " + nextRow + " was not met again");
            }
        }

        private void advance() throws IOException {
            if (left == 0 && segments.hasNext()) {
                Segment segment = segments.next();
                in.close();
                in = new DataInputStream(
                        new BufferedInputStream(worker.storage().open(segment.file, segment.offset), 1 << 16));
                left = segment.count;
            }
            nextRow = left == 0 ? NO_MORE : in.readLong();
            left = Math.max(0, left - 1);
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
