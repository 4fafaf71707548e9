package bitwalk.source.table;

import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.find.names.TableName;
import bitwalk.source.table.parquet.ParquetRewriter;
import bitwalk.source.table.rows.NewColumn;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.text.TextFormat;
import bitwalk.storage.ByteRange;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.Spool;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One task's part in writing a table again: a whole file, or a piece of a large text file. A file with no columns to fill is copied as it is.
 *
 * @param from null at the file's start
 * @param to null at its end
 */
record TableRewrite(TableFile file, List<Fill> fills, Segment.@Nullable Place from, Segment.@Nullable Place to) {
    private static final long MOST_PIECE_BYTES = 128 << 20;

    record Fill(TableChoice choice, boolean asNumbers, List<Changes.Run> changes) {}

    /** About one for each core, or more of a huge file. They may begin only at these places. */
    static List<TableRewrite> piecesOf(TableFile file, List<Fill> fills, List<Segment.Place> places, int cores) {
        long bytes = Math.max(
                Segment.LEAST_IN_PLACE, Math.min(MOST_PIECE_BYTES, file.blob().length() / cores));
        List<TableRewrite> pieces = new ArrayList<>();
        Segment.Place from = null;
        for (Segment.Place place : fills.isEmpty() ? List.<Segment.Place>of() : places) {
            if (place.offset() >= (from == null ? 0 : from.offset()) + bytes) {
                pieces.add(new TableRewrite(file, fills, from, place));
                from = place;
            }
        }
        pieces.add(new TableRewrite(file, fills, from, null));
        return pieces;
    }

    ByteRange write(Worker worker, Location scratch) throws IOException {
        Storage storage = worker.storage();
        try (Spool out = new Spool(storage, worker.folder(scratch).child(file.index() + "-" + firstRow()))) {
            if (fills.isEmpty()) {
                try (InputStream in = file.blob().open(storage)) {
                    in.transferTo(out);
                }
            } else {
                rewrite(worker, out);
            }
            file.blob().checkUnchanged(storage);
            return out.since(0);
        }
    }

    private long firstRow() {
        return from == null ? 0 : from.row();
    }

    private void rewrite(Worker worker, OutputStream out) throws IOException {
        List<Changes.Reader> readers = new ArrayList<>();
        try {
            List<NewColumn> columns = new ArrayList<>();
            for (Fill fill : fills) {
                Changes.Reader answers =
                        new Changes.Reader(worker, fill.changes, firstRow(), to == null ? Long.MAX_VALUE : to.row());
                readers.add(answers);
                columns.add(new NewColumn(fill.choice, answers, fill.asNumbers));
            }
            if (file.kind() == TableName.Kind.PARQUET) {
                ParquetRewriter.rewrite(worker.storage(), file.blob(), columns, out);
            } else if (from == null && to == null) {
                TextFormat.of(file).rewrite(worker.storage(), file, columns, out);
            } else {
                long end = to == null ? file.blob().length() : to.offset();
                TextFormat.of(file).rewrite(worker.storage(), file, columns, from, end, out);
            }
            for (Changes.Reader answers : readers) {
                answers.requireAllTaken();
            }
        } catch (IOException e) {
            file.blob().checkUnchanged(worker.storage());
            throw new IOException("can't write " + file.name() + " anew: " + Reason.of(e));
        } finally {
            readers.forEach(IOUtils::closeQuietly);
        }
    }
}
