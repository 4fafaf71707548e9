package bitwalk.source.table.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/** The bytes of a Parquet file, on a disk or in memory. */
record ParquetBytes(long length, Opener opener) {
    static final String MAGIC = "PAR1";

    @FunctionalInterface
    interface Opener {
        InputStream at(long offset) throws IOException;
    }

    InputStream open(long offset) throws IOException {
        return new BufferedInputStream(opener.at(offset));
    }

    byte[] read(long offset, int count) throws IOException {
        try (InputStream in = opener.at(offset)) {
            return IOUtils.readFully(in, count);
        }
    }

    FileMetaData footer() throws IOException {
        byte[] tail = length < 12 ? new byte[8] : read(length - 8, 8);
        int size = BytesUtils.readIntLittleEndian(tail, 0);
        if (!Arrays.equals(tail, 4, 8, MAGIC.getBytes(US_ASCII), 0, 4) || size < 0 || size > length - 12) {
            throw new IOException("it is not Parquet, or is encrypted or cut short");
        }
        try (InputStream in = open(length - 8 - size)) {
            FileMetaData footer = Util.readFileMetaData(in);
            if (footer.isSetEncryption_algorithm()) {
                throw new IOException("it has encrypted columns");
            }
            for (SchemaElement field : footer.getSchema()) {
                if (field.isSetLogicalType() && !field.getLogicalType().isSet()) {
                    throw new IOException("its column " + field.getName()
                            + " has a type that is newer than this Spark's Parquet; use a later Spark");
                }
            }
            return footer;
        }
    }

    /** Where a chunk's first page is. Some writers give 0 as the offset of a dictionary that isn't there. */
    static long start(ColumnMetaData chunk) {
        long dictionary = chunk.getDictionary_page_offset();
        return dictionary > 0 ? Math.min(dictionary, chunk.getData_page_offset()) : chunk.getData_page_offset();
    }
}
