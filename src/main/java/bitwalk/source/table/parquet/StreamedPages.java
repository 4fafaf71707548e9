package bitwalk.source.table.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputDecompressor;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** A column chunk's pages, one in memory at a time. Parquet's own reader loads the whole chunk. */
final class StreamedPages implements PageReader {
    private final InputStream in;
    private final long values;
    private final BytesInputDecompressor decompressor;
    private @Nullable DictionaryPage dictionary;
    private @Nullable DataPage first;

    StreamedPages(InputStream in, long values, BytesInputDecompressor decompressor) throws IOException {
        this.in = in;
        this.values = values;
        this.decompressor = decompressor;
        // Only reading on tells whether there is a dictionary, since some writers leave it out of the footer.
        first = next();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        return dictionary;
    }

    @Override
    public long getTotalValueCount() {
        return values;
    }

    @Override
    public DataPage readPage() {
        try {
            DataPage page = first == null ? next() : first;
            first = null;
            return page;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DataPage next() throws IOException {
        while (true) {
            PageHeader header = Util.readPageHeader(in);
            byte[] body = IOUtils.readFully(in, header.getCompressed_page_size());
            int size = header.getUncompressed_page_size();
            DictionaryPageHeader words = header.getDictionary_page_header();
            DataPageHeader v1 = header.getData_page_header();
            DataPageHeaderV2 v2 = header.getData_page_header_v2();
            if (words != null) {
                dictionary =
                        new DictionaryPage(unpack(body, 0, size), words.getNum_values(), encoding(words.getEncoding()));
            } else if (v1 != null && v1.getNum_values() > 0) {
                return new DataPageV1(
                        unpack(body, 0, size),
                        v1.getNum_values(),
                        size,
                        null,
                        encoding(v1.getRepetition_level_encoding()),
                        encoding(v1.getDefinition_level_encoding()),
                        encoding(v1.getEncoding()));
            } else if (v2 != null && v2.getNum_values() > 0) {
                int repetitions = v2.getRepetition_levels_byte_length();
                int levels = repetitions + v2.getDefinition_levels_byte_length();
                return DataPageV2.uncompressed(
                        v2.getNum_rows(),
                        v2.getNum_nulls(),
                        v2.getNum_values(),
                        BytesInput.from(body, 0, repetitions),
                        BytesInput.from(body, repetitions, levels - repetitions),
                        encoding(v2.getEncoding()),
                        v2.isIs_compressed()
                                ? unpack(body, levels, size)
                                : BytesInput.from(body, levels, size - levels),
                        null);
            }
        }
    }

    /** Unpacks at once, since the decompressor is shared between pages. The bytes before {@code from} are not packed. */
    private BytesInput unpack(byte[] body, int from, int size) throws IOException {
        if (size == from) {
            return BytesInput.empty();
        }
        BytesInput unpacked = decompressor.decompress(BytesInput.from(body, from, body.length - from), size - from);
        return BytesInput.from(unpacked.toByteArray());
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding encoding) {
        return Encoding.valueOf(encoding.name());
    }
}
