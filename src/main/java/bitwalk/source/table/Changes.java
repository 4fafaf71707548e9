package bitwalk.source.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.source.ContestFile;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Spool;
import bitwalk.work.State;
import bitwalk.work.Worker;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The new values of a table's cells, on their way from the tasks that solve to those that write. */
public final class Changes implements State<Changes> {
    /** The columns that get new values. */
    public enum Filled {
        ANSWERS,
        PATHS
    }

    private record Target(int file, Filled column) {}

    /** Consecutive changes in one spool. */
    record Run(long firstRow, long lastRow, ByteRange bytes) {}

    /** For each column of each table file, its changes in the order of its rows: the row, the place in its list, and the value. */
    private final Map<Target, List<Run>> byFile = new HashMap<>();

    private long count;

    public void add(ContestFile.Cell cell, Filled column, String value, Spool spool) throws IOException {
        long start = spool.position();
        spool.writeLong(cell.row());
        spool.writeInt(cell.place());
        Spool.writeValue(spool, value.getBytes(UTF_8));
        List<Run> runs = byFile.computeIfAbsent(new Target(cell.table(), column), unused -> new ArrayList<>());
        Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        ByteRange longer = last == null ? null : last.bytes.joinedWith(spool.since(start));
        if (last == null || longer == null) {
            runs.add(new Run(cell.row(), cell.row(), spool.since(start)));
        } else {
            runs.set(runs.size() - 1, new Run(last.firstRow, cell.row(), longer));
        }
        count += column == Filled.ANSWERS ? 1 : 0;
    }

    /** Of the answers. */
    public long count() {
        return count;
    }

    List<Run> of(TableFile file, Filled column) {
        return byFile.getOrDefault(new Target(file.index(), column), List.of());
    }

    @Override
    public void merge(Changes later) {
        later.byFile.forEach((file, ranges) ->
                byFile.computeIfAbsent(file, unused -> new ArrayList<>()).addAll(ranges));
        count += later.count;
    }

    /** Hands out one table file's changes, row by row. */
    static final class Reader implements NewColumn.Answers, Closeable {
        private static final long NO_MORE = Long.MAX_VALUE;

        private final Worker worker;
        private final Iterator<ByteRange> ranges;
        private final long end;
        private Spool.@Nullable Reader in;
        private long nextRow;

        /** Only those of the rows from {@code first} up to before {@code end}. */
        Reader(Worker worker, List<Run> runs, long first, long end) throws IOException {
            this.worker = worker;
            this.end = end;
            this.ranges = runs.stream()
                    .filter(run -> run.lastRow >= first)
                    .map(Run::bytes)
                    .iterator();
            advance();
            while (nextRow < first) {
                of(nextRow);
            }
        }

        @Override
        public SortedMap<Integer, String> of(long row) throws IOException {
            worker.stopIfCancelled();
            SortedMap<Integer, String> answers = row == nextRow ? new TreeMap<>() : Collections.emptySortedMap();
            for (; in != null && row == nextRow; advance()) {
                answers.put(in.readInt(), new String(requireNonNull(Spool.readValue(in)), UTF_8));
            }
            return answers;
        }

        @Override
        public boolean mayChangeUpTo(long row) throws IOException {
            worker.stopIfCancelled();
            return nextRow <= row;
        }

        void requireAllTaken() throws IOException {
            if (nextRow != NO_MORE) {
                throw new IOException("its row " + nextRow + " was not met again");
            }
        }

        private void advance() throws IOException {
            if (in == null || !in.hasNext()) {
                close();
                in = ranges.hasNext() ? new Spool.Reader(worker.storage(), ranges.next()) : null;
            }
            nextRow = in == null ? NO_MORE : in.readLong();
            nextRow = nextRow < end ? nextRow : NO_MORE;
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(in);
        }
    }
}
