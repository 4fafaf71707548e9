package bitwalk.source.table.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;

/** Text that takes the place of a range of a record's bytes. */
record Splice(int start, int end, String text) {
    /** The splices are in order, and don't overlap. */
    static byte[] apply(byte[] record, List<Splice> splices) {
        ByteArrayOutputStream spliced = new ByteArrayOutputStream(record.length + 16);
        int done = 0;
        for (Splice splice : splices) {
            spliced.write(record, done, splice.start - done);
            spliced.writeBytes(splice.text.getBytes(UTF_8));
            done = splice.end;
        }
        spliced.write(record, done, record.length - done);
        return spliced.toByteArray();
    }
}
