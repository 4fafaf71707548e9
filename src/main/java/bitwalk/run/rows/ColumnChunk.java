package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link RowGroup}. It encodes pages, and Parquet's library compresses, checksums and indexes them.
 *
 * <p>Texts are gathered as runs of one object, so a column that is constant or null over a page is encoded in constant time.
 */
final class ColumnChunk {
    /** A bit for each column whose values are texts in a {@link Row}. */
    static final long TEXTS = Column.all().stream()
            .filter(Column::isText)
            .mapToLong(column -> 1L << column.index())
            .sum();

    /** A label that outgrows this is written plainly from then on, as are the names of files that have one case each. */
    private static final int DICTIONARY_BYTES = 64 << 10;

    private static final int HEX_DIGITS = 16;

    private final Column column;
    private final PrimitiveType type;
    private final ColumnChunkPageWriteStore store;
    private final PageWriter pages;
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<Binary> dictionary = new ArrayList<>();
    private long dictionaryBytes;

    /** The page's numbers, or for texts the index at which each run begins. */
    private long[] numbers = new long[16];

    private final List<String> runs = new ArrayList<>();
    private @Nullable String last;
    private int count;

    ColumnChunk(Column column, PrimitiveType type, CodecFactory codecs) {
        this.column = column;
        this.type = type;
        MessageType schema = new MessageType("column", type);
        // Snappy would spend long on fingerprints, deltas and the ids of answers, and save next to nothing.
        boolean dense = !column.isText() || column == Column.ANSWER || column == Column.STATUS;
        CompressionCodecName codec = dense ? CompressionCodecName.UNCOMPRESSED : CompressionCodecName.SNAPPY;
        this.store = new ColumnChunkPageWriteStore(
                codecs.getCompressor(codec),
                schema,
                new HeapByteBufferAllocator(),
                ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH);
        this.pages = store.getPageWriter(schema.getColumns().get(0));
    }

    void add(long number) {
        note(count++, number);
    }

    /** Returns how many characters the page has gained. */
    @SuppressWarnings("ReferenceEquality") // Most labels are the very object of the row before.
    int add(String text) {
        count++;
        if (text == last && column.type() == Column.Type.LABEL) {
            return 0;
        }
        note(runs.size(), count - 1);
        runs.add(text);
        last = text;
        return text.length();
    }

    private void note(int index, long number) {
        if (index == numbers.length) {
            numbers = Arrays.copyOf(numbers, 8 * index);
        }
        numbers[index] = number;
    }

    /** Encodes what has been added for these rows. Returns the size of the chunk so far. */
    // Spark 3.5's Parquet has only this form of writePage, and these are the names in its first page format.
    @SuppressWarnings("deprecation")
    long endPage(long[] present, int rows) throws IOException {
        Statistics<?> statistics = Statistics.createStats(type);
        statistics.incrementNumNulls(rows - count);
        Encoding encoding = count == 0 ? Encoding.PLAIN : encoding();
        BytesInput values = count == 0
                ? BytesInput.empty()
                : switch (encoding) {
                    case DELTA_BINARY_PACKED -> deltas(statistics);
                    case DELTA_LENGTH_BYTE_ARRAY -> hexDigits(statistics);
                    case PLAIN_DICTIONARY -> dictionaryIds(statistics);
                    case DELTA_BYTE_ARRAY -> endsOfNames(bytesOfRuns(statistics));
                    default -> plainTexts(bytesOfRuns(statistics));
                };
        BytesInput levels = definitionLevels(present, rows);
        BytesInput page = BytesInput.concat(BytesInput.fromInt((int) levels.size()), levels, values);
        pages.writePage(page, rows, rows, statistics, Encoding.RLE, Encoding.RLE, encoding);
        count = 0;
        runs.clear();
        last = null;
        return pages.getMemSize() + dictionaryBytes;
    }

    @SuppressWarnings("deprecation") // As for endPage.
    private Encoding encoding() {
        Encoding ofTexts = column == Column.SOURCE || column == Column.ROW ? Encoding.DELTA_BYTE_ARRAY : Encoding.PLAIN;
        return switch (column.type()) {
            case INT, LONG -> Encoding.DELTA_BINARY_PACKED;
            case HEX -> Encoding.DELTA_LENGTH_BYTE_ARRAY;
            case LABEL -> dictionaryBytes < DICTIONARY_BYTES ? Encoding.PLAIN_DICTIONARY : ofTexts;
            case TEXT -> ofTexts;
        };
    }

    @SuppressWarnings("deprecation") // As for endPage.
    void writeTo(ParquetFileWriter file) throws IOException {
        if (!dictionary.isEmpty()) {
            ByteBuffer bytes = buffer(dictionaryBytes);
            dictionary.forEach(text -> bytes.putInt(text.length()).put(text.getBytesUnsafe()));
            pages.writeDictionaryPage(
                    new DictionaryPage(BytesInput.from(bytes.rewind()), dictionary.size(), Encoding.PLAIN_DICTIONARY));
        }
        store.flushToFileWriter(file);
    }

    /** 1 for each row that has a value, and 0 for each other. In Parquet's encoding, a run's header is twice its length, and an odd header counts bytes of packed bits. */
    private BytesInput definitionLevels(long[] present, int rows) throws IOException {
        if (count == 0 || count == rows) {
            return BytesInput.concat(
                    BytesInput.fromUnsignedVarInt(2 * rows),
                    BytesInput.from(new byte[] {(byte) Integer.signum(count)}));
        }
        byte[] bits = new byte[(rows + 7) / Byte.SIZE];
        for (int row = 0, index = column.index(); row < rows; row++) {
            bits[row >>> 3] |= (byte) (((present[row] >>> index) & 1) << (row & 7));
        }
        return BytesInput.concat(BytesInput.fromUnsignedVarInt(2 * bits.length + 1), BytesInput.from(bits));
    }

    private BytesInput deltas(Statistics<?> statistics) {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, numbers[i]);
            most = Math.max(most, numbers[i]);
        }
        boolean wide = column.type() == Column.Type.LONG;

        for (long bound : new long[] {least, most}) {
            if (wide) {
                statistics.updateStats(bound);
            } else {
                statistics.updateStats((int) bound);
            }
        }
        return BytesInput.from(DeltaEncoding.of(numbers, count, wide));
    }

    private BytesInput hexDigits(Statistics<?> statistics) {
        ByteBuffer bytes = buffer((long) count * HEX_DIGITS);
        long least = -1;
        long most = 0;
        for (int i = 0; i < count; i++) {
            least = Long.compareUnsigned(numbers[i], least) < 0 ? numbers[i] : least;
            most = Long.compareUnsigned(numbers[i], most) > 0 ? numbers[i] : most;
            bytes.putLong(eightDigits((int) (numbers[i] >>> Integer.SIZE))).putLong(eightDigits((int) numbers[i]));
        }
        for (long bound : new long[] {least, most}) {
            statistics.updateStats(Binary.fromString(HexFormat.of().toHexDigits(bound)));
        }
        Arrays.fill(numbers, 0, count, HEX_DIGITS);
        return BytesInput.concat(
                BytesInput.from(DeltaEncoding.of(numbers, count, false)), BytesInput.from(bytes.rewind()));
    }

    /** The hex digits of a number as ASCII, the first lowest. Each nibble is spread to a byte, and those above 9 get the gap to 'a'. */
    private static long eightDigits(int number) {
        long eachByte = 0x0101010101010101L;
        long nibbles = Integer.toUnsignedLong(number);
        nibbles = (nibbles | (nibbles << 16)) & 0x0000FFFF0000FFFFL;
        nibbles = (nibbles | (nibbles << 8)) & 0x00FF00FF00FF00FFL;
        nibbles = (nibbles | (nibbles << 4)) & (0x0F * eachByte);
        long letters = ((nibbles + 6 * eachByte) >>> 4) & eachByte;
        return Long.reverseBytes(nibbles + '0' * eachByte + ('a' - '9' - 1) * letters);
    }

    private byte[][] bytesOfRuns(Statistics<?> statistics) {
        byte[][] texts = new byte[runs.size()][];
        int least = 0;
        int most = 0;
        for (int run = 0; run < texts.length; run++) {
            texts[run] = runs.get(run).getBytes(UTF_8);
            if (Arrays.compareUnsigned(texts[run], texts[most]) > 0) {
                most = run;
            } else if (Arrays.compareUnsigned(texts[run], texts[least]) < 0) {
                least = run;
            }
        }
        statistics.updateStats(Binary.fromConstantByteArray(texts[least]));
        statistics.updateStats(Binary.fromConstantByteArray(texts[most]));
        return texts;
    }

    private BytesInput plainTexts(byte[][] texts) {
        ByteBuffer bytes = buffer(IntStream.range(0, texts.length)
                .mapToLong(run -> (Integer.BYTES + (long) texts[run].length) * lengthOf(run))
                .sum());
        for (int run = 0; run < texts.length; run++) {
            for (int left = lengthOf(run); left > 0; left--) {
                bytes.putInt(texts[run].length).put(texts[run]);
            }
        }
        return BytesInput.from(bytes.rewind());
    }

    /** Each name is stored as how much it shares with the one before, and the rest. For a table's rows that is a digit or two. */
    private BytesInput endsOfNames(byte[][] names) {
        long[] shared = new long[count];
        long[] lengths = new long[count];
        Output ends = new Output(2 * count, -1);
        for (int run = 0; run < names.length; run++) {
            int first = (int) numbers[run];
            int same = run == 0 ? 0 : Math.max(0, Arrays.mismatch(names[run], names[run - 1]));
            shared[first] = same;
            lengths[first] = (long) names[run].length - same;
            ends.writeBytes(names[run], same, names[run].length - same);
            Arrays.fill(shared, first + 1, first + lengthOf(run), names[run].length);
        }
        return BytesInput.concat(
                BytesInput.from(DeltaEncoding.of(shared, count, false)),
                BytesInput.from(DeltaEncoding.of(lengths, count, false)),
                BytesInput.from(ends.toBytes()));
    }

    /**
     * An id has two bytes, since a dictionary that is given up at its size has no more entries than that. Each run is one of Parquet's. If
     * runs are short and ids fit a byte, they are listed one by one instead.
     */
    private BytesInput dictionaryIds(Statistics<?> statistics) {
        int[] idOfRun = new int[runs.size()];
        boolean[] used = new boolean[dictionary.size() + runs.size()];
        for (int run = 0; run < runs.size(); run++) {
            Integer known = ids.get(runs.get(run));
            idOfRun[run] = known != null ? known : enter(runs.get(run));
            used[idOfRun[run]] = true;
        }
        IntStream.range(0, dictionary.size())
                .filter(id -> used[id])
                .forEach(id -> statistics.updateStats(dictionary.get(id)));
        ByteBuffer bytes = buffer(Long.SIZE + runs.size() * 5L);
        if (dictionary.size() <= 1 << Byte.SIZE && 3 * runs.size() > count) {
            int groups = (count + 7) / 8;
            DeltaEncoding.putVarint(bytes.put((byte) Byte.SIZE), 2L * groups + 1);
            int first = bytes.position();
            for (int row = 0, run = -1; row < count; row++) {
                run += run + 1 < idOfRun.length && numbers[run + 1] == row ? 1 : 0;
                bytes.put(first + row, (byte) idOfRun[run]);
            }
            return BytesInput.from(bytes.limit(first + 8 * groups).rewind());
        }
        bytes.put((byte) Short.SIZE);
        for (int run = 0; run < runs.size(); run++) {
            DeltaEncoding.putVarint(bytes, 2L * lengthOf(run));
            bytes.putShort((short) idOfRun[run]);
        }
        return BytesInput.from(bytes.flip());
    }

    private int enter(String text) {
        ids.put(text, dictionary.size());
        dictionary.add(Binary.fromConstantByteArray(text.getBytes(UTF_8)));
        dictionaryBytes += Integer.BYTES + dictionary.get(dictionary.size() - 1).length();
        return dictionary.size() - 1;
    }

    private int lengthOf(int run) {
        return (int) ((run + 1 < runs.size() ? numbers[run + 1] : count) - numbers[run]);
    }

    private static ByteBuffer buffer(long bytes) {
        return ByteBuffer.allocate(Math.toIntExact(bytes)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
