package bitwalk.source.table.rows;

import static java.util.Objects.requireNonNull;

import bitwalk.input.Gzip;
import bitwalk.input.Text;
import bitwalk.input.UnreadableException;
import bitwalk.source.find.names.TableName;
import bitwalk.storage.Storage;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** The compression of a CSV or JSON file, by its last extension. {@link Text} undoes gzip, whatever the name. */
public final class Codecs {
    private static final Set<String> NONE_OR_GZIP = Set.of("", ".gz", ".gzip");

    /** Hadoop has no xz, needs a native library for zstd, and stops after the first stream of a bzip2. */
    private static final Map<String, String> BY_COMMONS = Map.of(
            ".bz2", CompressorStreamFactory.BZIP2,
            ".xz", CompressorStreamFactory.XZ,
            ".zst", CompressorStreamFactory.ZSTANDARD,
            ".zstd", CompressorStreamFactory.ZSTANDARD);

    private Codecs() {}

    public static String lacking(String codec) {
        return "it is compressed with " + codec + ", for which bitwalk has no codec; save it with gzip, snappy or zstd";
    }

    /** Throws {@link UnreadableException} if we lack its codec. */
    public static Text open(Storage storage, TableFile file) throws IOException {
        String extension = extensionOf(file);
        if (NONE_OR_GZIP.contains(extension)) {
            return file.blob().openText(storage);
        }
        InputStream stored = new BufferedInputStream(file.blob().open(storage), 1 << 16);
        try {
            InputStream content = BY_COMMONS.containsKey(extension)
                    ? new CompressorStreamFactory(true).createCompressorInputStream(BY_COMMONS.get(extension), stored)
                    : ofHadoop(storage, extension).createInputStream(stored);
            return Text.decode(limited(content, file.blob().length()));
        } catch (IOException | RuntimeException e) {
            stored.close();
            throw e;
        }
    }

    public static OutputStream compressing(Storage storage, TableFile file, OutputStream out) throws IOException {
        String extension = extensionOf(file);
        if (NONE_OR_GZIP.contains(extension)) {
            return out;
        }
        if (CompressorStreamFactory.ZSTANDARD.equals(BY_COMMONS.get(extension))) {
            // Commons calls methods that Spark 3.5's zstd lacks.
            return new ZstdOutputStream(out);
        }
        return BY_COMMONS.containsKey(extension)
                ? new CompressorStreamFactory().createCompressorOutputStream(BY_COMMONS.get(extension), out)
                : ofHadoop(storage, extension).createOutputStream(out);
    }

    private static CompressionCodec ofHadoop(Storage storage, String extension) throws UnreadableException {
        CompressionCodec codec = new CompressionCodecFactory(storage.configuration())
                .getCodec(new org.apache.hadoop.fs.Path("table" + extension));
        if (codec == null) {
            throw new UnreadableException(lacking(extension.equals(".br") ? "brotli" : extension.substring(1)));
        }
        return codec;
    }

    private static InputStream limited(InputStream content, long compressed) {
        return new ProxyInputStream(content) {
            private long count;

            @Override
            protected void afterRead(int bytes) throws IOException {
                count += Math.max(0, bytes);
                Gzip.checkExpansion(compressed, count);
            }
        };
    }

    public static String extensionOf(TableFile file) {
        return requireNonNull(TableName.of(file.name())).compression();
    }
}
