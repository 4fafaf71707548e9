package bitwalk.source.table.parquet;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.SortedMap;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Encodes one chunk of an answer column. At most one list lies on its path, so a row is a flat run of entries, one for each test.
 * An entry goes straight from the reader to the writer, so nothing is allocated here for a row that doesn't change.
 */
final class ChunkEncoder {
    private final ColumnChunkPageWriteStore pages;
    private final ColumnWriteStore store;
    private final ColumnWriter writer;
    private final PrimitiveType type;
    private final boolean hasOldAnswers;
    private final boolean ownList;
    private final int parentRepetition;
    private final int parentLevel;
    private final int elementLevel;
    private final int valueLevel;

    ChunkEncoder(AnswerColumn column, CodecFactory codecs, CompressionCodecName codec) {
        LeafPath path = column.path();
        MessageType schema = path.alone();
        ParquetProperties properties = ParquetProperties.builder().build();
        pages = new ColumnChunkPageWriteStore(
                codecs.getCompressor(codec),
                schema,
                properties.getAllocator(),
                properties.getColumnIndexTruncateLength());
        store = properties.newColumnWriteStore(schema, pages);
        writer = store.getColumnWriter(path.column());
        type = path.end().asPrimitiveType();
        hasOldAnswers = column.hasOldAnswers();
        ownList = path.endsInList();
        parentRepetition = path.parentRepetition();
        parentLevel = path.parentLevel();
        elementLevel = path.elementLevel();
        valueLevel = path.column().getMaxDefinitionLevel();
    }

    /** Reads a row of the basis, which is null unless the column {@link AnswerColumn#needsBasis}. */
    void addRow(@Nullable ColumnReader basis, SortedMap<Integer, String> answers) throws IOException {
        boolean changes = !answers.isEmpty();
        // A list that gets an answer grows to reach it, and a new one is as long as the list of inputs.
        boolean grows = changes && ownList && basis != null && basis.getCurrentDefinitionLevel() >= parentLevel;
        // Deeper entries are the further tiles of a board, or the inputs of a row whose new list stays null.
        int deepest = parentRepetition + (ownList && (grows || hasOldAnswers) ? 1 : 0);
        int place = 0;
        do {
            if (basis == null || basis.getCurrentRepetitionLevel() <= deepest) {
                addEntry(basis, place, changes ? answers.get(place) : null, grows);
                place++;
            }
        } while (basis != null && advanceInRow(basis));
        for (; changes && place <= answers.lastKey(); place++) {
            if (!grows) {
                throw noPlaceFor(answers.lastKey());
            }
            addElement(answers.get(place), 1);
        }
        store.endRecord();
    }

    void writeTo(ParquetFileWriter file) throws IOException {
        store.flush();
        pages.flushToFileWriter(file);
        store.close();
    }

    private static boolean advanceInRow(ColumnReader basis) {
        basis.consume();
        return basis.getCurrentRepetitionLevel() > 0;
    }

    private void addEntry(@Nullable ColumnReader basis, int place, @Nullable String answer, boolean grows)
            throws IOException {
        int repetition = Math.min(place, 1);
        int level = basis == null
                ? 0
                : Math.min(basis.getCurrentDefinitionLevel(), hasOldAnswers ? valueLevel : parentLevel);
        ColumnReader old = hasOldAnswers && level == valueLevel ? basis : null;
        if (answer != null && level < parentLevel) {
            throw noPlaceFor(place);
        } else if (answer != null || (grows && level < elementLevel)) {
            if (old != null) {
                old.skip();
            }
            addElement(answer, repetition);
        } else if (old != null) {
            copyValue(old, repetition);
        } else {
            writer.writeNull(repetition, level);
        }
    }

    /** The other columns say that no test is there, and a value here would contradict them. */
    private static IOException noPlaceFor(int place) {
        return new IOException("it has no place for the answer of test " + (place + 1));
    }

    private void copyValue(ColumnReader old, int repetition) {
        switch (type.getPrimitiveTypeName()) {
            case INT32 -> writer.write(old.getInteger(), repetition, valueLevel);
            case INT64 -> writer.write(old.getLong(), repetition, valueLevel);
            case FLOAT -> writer.write(old.getFloat(), repetition, valueLevel);
            case DOUBLE -> writer.write(old.getDouble(), repetition, valueLevel);
            case BOOLEAN -> writer.write(old.getBoolean(), repetition, valueLevel);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> writer.write(old.getBinary(), repetition, valueLevel);
        }
    }

    /** An element with no answer is null, or blank in a list that takes no nulls. */
    private void addElement(@Nullable String answer, int repetition) throws IOException {
        if (answer == null && elementLevel < valueLevel) {
            writer.writeNull(repetition, elementLevel);
            return;
        }
        String text = answer == null ? "" : answer;
        try {
            addValue(text, repetition);
        } catch (NumberFormatException | ArithmeticException e) {
            throw new IOException("the column '" + type + "' can't hold the answer '" + text.strip() + "'", e);
        }
    }

    private void addValue(String answer, int repetition) {
        DecimalLogicalTypeAnnotation decimal =
                type.getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation found ? found : null;
        if (decimal == null && type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY) {
            writer.write(Binary.fromString(answer), repetition, valueLevel);
            return;
        }
        BigInteger number = new BigDecimal(answer.strip())
                .movePointRight(decimal == null ? 0 : decimal.getScale())
                .toBigIntegerExact();
        switch (type.getPrimitiveTypeName()) {
            // The low bits, which is right for unsigned columns too.
            case INT32 -> writer.write(number.intValue(), repetition, valueLevel);
            case INT64 -> writer.write(number.longValue(), repetition, valueLevel);
            case FLOAT -> writer.write(number.floatValue(), repetition, valueLevel);
            case DOUBLE -> writer.write(number.doubleValue(), repetition, valueLevel);
            case BINARY, FIXED_LEN_BYTE_ARRAY, BOOLEAN, INT96 -> {
                if (decimal == null) {
                    throw new NumberFormatException("it is no column of numbers");
                }
                int length = type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY ? 0 : type.getTypeLength();
                writer.write(widened(number, length), repetition, valueLevel);
            }
        }
    }

    /** A type of no fixed length has the length 0. */
    private static Binary widened(BigInteger number, int length) {
        byte[] bytes = number.toByteArray();
        byte[] wide = new byte[length == 0 ? bytes.length : length];
        Arrays.fill(wide, (byte) (number.signum() < 0 ? -1 : 0));
        System.arraycopy(bytes, 0, wide, wide.length - bytes.length, bytes.length);
        return Binary.fromConstantByteArray(wide);
    }
}
