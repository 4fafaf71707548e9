package bitwalk.source.table.parquet;

import bitwalk.source.table.rows.NewAnswers;
import bitwalk.storage.Blob;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.apache.parquet.ParquetRuntimeException;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SortingColumn;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.PrimitiveConverter;

/**
 * Writes a Parquet file again with new answers. Only the answer column is encoded anew, and all others are copied byte for
 * byte. The footer keeps the first writer's name, by which readers know how far to trust those columns' statistics.
 */
final class ParquetRewriter {
    private final ParquetBytes file;
    private final AnswerColumn column;
    private final NewAnswers answers;
    private final CodecFactory codecs;
    private long row;

    private ParquetRewriter(ParquetBytes file, AnswerColumn column, NewAnswers answers, CodecFactory codecs) {
        this.file = file;
        this.column = column;
        this.answers = answers;
        this.codecs = codecs;
    }

    /**
     * The paths are field names without the levels that Parquet puts inside a list, and pass through at most one list. They
     * have the same parent, or else neither has a list and {@code output} is at the top. Leaves {@code out} open.
     */
    static void rewrite(
            Storage storage, Blob file, OutputStream out, List<String> input, List<String> output, NewAnswers answers)
            throws IOException {
        ParquetBytes bytes = new ParquetBytes(file.length(), offset -> file.openStored(storage, offset));
        FileMetaData footer = bytes.footer();
        SchemaNode root = SchemaNode.read(footer.getSchema().iterator());
        AnswerColumn column = AnswerColumn.placeIn(root, input, output);
        footer.setSchema(root.flat());
        if (column.added() && footer.isSetColumn_orders()) {
            footer.getColumn_orders().add(column.path().column(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder()));
        }
        if (footer.isSetKey_value_metadata()) {
            footer.setKey_value_metadata(new StoredSchemas(output, column.path().endsInList(), column.retyped())
                    .mend(footer.getKey_value_metadata()));
        }
        // Parquet can't encode a chunk of no rows.
        footer.getRow_groups().removeIf(group -> group.getNum_rows() == 0);
        CodecFactory codecs = new CodecFactory(storage.configuration(), ParquetProperties.DEFAULT_PAGE_SIZE);
        try {
            ParquetRewriter rewriter = new ParquetRewriter(bytes, column, answers, codecs);
            ChunkCopier copier = new ChunkCopier(out);
            for (RowGroup group : footer.getRow_groups()) {
                copier.copy(group, rewriter.chunksOf(group));
                rewriter.mendSorting(group);
            }
            copier.finish(footer);
        } catch (UncheckedIOException | ParquetRuntimeException e) {
            throw new IOException("it is damaged: " + e.getMessage(), e);
        } finally {
            codecs.release();
        }
    }

    private List<ChunkCopier.Chunk> chunksOf(RowGroup group) throws IOException {
        List<ChunkCopier.Chunk> chunks = new ArrayList<>();
        for (ColumnChunk entry : group.getColumns()) {
            chunks.add(new ChunkCopier.Chunk(file, entry));
        }
        ParquetBytes encoded =
                encode(group.getColumns().get(column.basis().column()).getMeta_data(), group.getNum_rows());
        ColumnChunk entry = encoded.footer().getRow_groups().get(0).getColumns().get(0);
        int place = column.path().column();
        if (!column.added()) {
            chunks.remove(place);
        }
        chunks.add(place, new ChunkCopier.Chunk(encoded, entry));
        return chunks;
    }

    private ParquetBytes encode(ColumnMetaData basis, long rows) throws IOException {
        CompressionCodecName codec = CompressionCodecName.fromParquet(basis.getCodec());
        ChunkEncoder encoder = new ChunkEncoder(column.path().alone(), codecs, codec);
        AnswerCells cells = new AnswerCells(column);
        try (InputStream in = file.open(ParquetBytes.start(basis))) {
            ColumnReader reader = cells.needsBasis()
                    ? new ColumnReaderImpl(
                            column.basis().schema().getColumns().get(0),
                            new StreamedPages(in, basis.getNum_values(), codecs.getDecompressor(codec)),
                            new PrimitiveConverter() {},
                            null)
                    : null;
            for (long done = 0; done < rows; done++) {
                SortedMap<Integer, String> changed = answers.of(++row);
                try {
                    encoder.addRow(cells.next(reader, changed));
                } catch (IOException e) {
                    throw new IOException("row " + row + ": " + e.getMessage(), e);
                }
            }
        }
        return encoder.finish();
    }

    /** Rows that were sorted by their answers no longer are, and an added column moves those after it. */
    private void mendSorting(RowGroup group) {
        if (!group.isSetSorting_columns()) {
            return;
        }
        int place = column.path().column();
        List<SortingColumn> keys = group.getSorting_columns().stream()
                .takeWhile(key -> column.added() || key.getColumn_idx() != place)
                .map(key -> column.added() && key.getColumn_idx() >= place
                        ? key.setColumn_idx(key.getColumn_idx() + 1)
                        : key)
                .toList();
        group.setSorting_columns(keys.isEmpty() ? null : keys);
    }
}
