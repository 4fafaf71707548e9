package bitwalk.source.table.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.BloomFilterHeader;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.OffsetIndex;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;

/**
 * Puts a Parquet file together from the column chunks of others, and moves the offsets in their footers' entries. Parquet's
 * own writer would translate each entry, drop what it doesn't model, and put its own name on another writer's statistics.
 */
final class ChunkCopier {
    /** A chunk, and the file that it is in. */
    record Chunk(ParquetBytes file, ColumnChunk entry) {}

    private record Index(ColumnChunk entry, BytesInput bytes) {}

    private final CountingOutputStream out;
    private final byte[] buffer = new byte[1 << 16];
    private final List<Index> columnIndexes = new ArrayList<>();
    private final List<Index> offsetIndexes = new ArrayList<>();

    ChunkCopier(OutputStream out) throws IOException {
        this.out = new CountingOutputStream(new BufferedOutputStream(out, buffer.length));
        this.out.write(ParquetBytes.MAGIC.getBytes(US_ASCII));
    }

    /** Makes these the group's chunks. */
    void copy(RowGroup group, List<Chunk> chunks) throws IOException {
        long start = out.getByteCount();
        long unpacked = 0;
        for (Chunk chunk : chunks) {
            copyPages(chunk.file, chunk.entry);
            unpacked += chunk.entry.getMeta_data().getTotal_uncompressed_size();
        }
        group.setColumns(chunks.stream().map(Chunk::entry).toList())
                .setFile_offset(start)
                .setTotal_compressed_size(out.getByteCount() - start)
                .setTotal_byte_size(unpacked)
                .unsetOrdinal();
        for (Chunk chunk : chunks) {
            copyBloomFilter(chunk.file, chunk.entry.getMeta_data());
        }
    }

    /** The page indexes come last, where readers fetch them all at one go. */
    void finish(FileMetaData footer) throws IOException {
        for (Index index : columnIndexes) {
            index.entry.setColumn_index_offset(out.getByteCount());
            index.bytes.writeAllTo(out);
        }
        for (Index index : offsetIndexes) {
            index.entry.setOffset_index_offset(out.getByteCount()).setOffset_index_length((int) index.bytes.size());
            index.bytes.writeAllTo(out);
        }
        long start = out.getByteCount();
        Util.writeFileMetaData(footer, out);
        BytesUtils.writeIntLittleEndian(out, Math.toIntExact(out.getByteCount() - start));
        out.write(ParquetBytes.MAGIC.getBytes(US_ASCII));
        out.flush();
    }

    private void copyPages(ParquetBytes file, ColumnChunk entry) throws IOException {
        if (entry.isSetFile_path() && !entry.getFile_path().isEmpty()) {
            throw new IOException("its columns are in another file, " + entry.getFile_path());
        }
        ColumnMetaData chunk = entry.getMeta_data();
        long start = ParquetBytes.start(chunk);
        long shift = out.getByteCount() - start;
        try (InputStream in = file.open(start)) {
            copyBytes(in, chunk.getTotal_compressed_size());
        }
        entry.setFile_offset(0);
        chunk.setData_page_offset(chunk.getData_page_offset() + shift).unsetIndex_page_offset();
        if (chunk.getDictionary_page_offset() > 0) {
            chunk.setDictionary_page_offset(chunk.getDictionary_page_offset() + shift);
        }
        if (entry.getColumn_index_length() > 0) {
            columnIndexes.add(new Index(
                    entry, BytesInput.from(file.read(entry.getColumn_index_offset(), entry.getColumn_index_length()))));
        }
        if (entry.getOffset_index_length() > 0) {
            try (InputStream in = file.open(entry.getOffset_index_offset())) {
                OffsetIndex index = Util.readOffsetIndex(in);
                index.getPage_locations().forEach(page -> page.setOffset(page.getOffset() + shift));
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                Util.writeOffsetIndex(index, bytes);
                offsetIndexes.add(new Index(entry, BytesInput.from(bytes.toByteArray())));
            }
        }
    }

    private void copyBloomFilter(ParquetBytes file, ColumnMetaData chunk) throws IOException {
        if (chunk.getBloom_filter_offset() > 0) {
            try (InputStream in = file.open(chunk.getBloom_filter_offset())) {
                chunk.setBloom_filter_offset(out.getByteCount());
                BloomFilterHeader header = Util.readBloomFilterHeader(new TeeInputStream(in, out));
                copyBytes(in, header.getNumBytes());
            }
        }
    }

    private void copyBytes(InputStream in, long count) throws IOException {
        if (IOUtils.copyLarge(in, out, 0, count, buffer) < count) {
            throw new EOFException("it is cut short");
        }
    }
}
