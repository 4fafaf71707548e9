package bitwalk.source.table.parquet;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a Parquet column: a value, or a null or an empty list at some depth.
 *
 * @param level its definition level
 */
record Cell(int level, @Nullable Object value) {
    static Cell read(ColumnReader reader) {
        int level = reader.getCurrentDefinitionLevel();
        if (level < reader.getDescriptor().getMaxDefinitionLevel()) {
            return new Cell(level, null);
        }
        return new Cell(
                level,
                switch (reader.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
                    case INT32 -> reader.getInteger();
                    case INT64 -> reader.getLong();
                    case FLOAT -> reader.getFloat();
                    case DOUBLE -> reader.getDouble();
                    case BOOLEAN -> reader.getBoolean();
                    case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> reader.getBinary();
                });
    }

    /** An answer, as a column of this type stores it. */
    static Cell of(int level, String answer, PrimitiveType type) throws IOException {
        DecimalLogicalTypeAnnotation decimal =
                type.getLogicalTypeAnnotation() instanceof DecimalLogicalTypeAnnotation found ? found : null;
        if (decimal == null && type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY) {
            return new Cell(level, Binary.fromString(answer));
        }
        try {
            BigInteger number = new BigDecimal(answer.strip())
                    .movePointRight(decimal == null ? 0 : decimal.getScale())
                    .toBigIntegerExact();
            return new Cell(
                    level,
                    switch (type.getPrimitiveTypeName()) {
                        // The low bits, which is right for unsigned columns too.
                        case INT32 -> number.intValue();
                        case INT64 -> number.longValue();
                        case FLOAT -> number.floatValue();
                        case DOUBLE -> number.doubleValue();
                        case BINARY -> Binary.fromConstantByteArray(number.toByteArray());
                        case FIXED_LEN_BYTE_ARRAY, BOOLEAN, INT96 -> {
                            if (decimal == null) {
                                throw new IOException(cannotHold(type, answer));
                            }
                            yield widened(number, type.getTypeLength());
                        }
                    });
        } catch (NumberFormatException | ArithmeticException e) {
            throw new IOException(cannotHold(type, answer), e);
        }
    }

    private static String cannotHold(PrimitiveType type, String answer) {
        return "the column '" + type + "' can't hold the answer '" + answer.strip() + "'";
    }

    private static Binary widened(BigInteger number, int length) {
        byte[] bytes = number.toByteArray();
        byte[] wide = new byte[length];
        Arrays.fill(wide, (byte) (number.signum() < 0 ? -1 : 0));
        System.arraycopy(bytes, 0, wide, length - bytes.length, bytes.length);
        return Binary.fromConstantByteArray(wide);
    }

    void write(ColumnWriter writer, int repetition) {
        if (value == null) {
            writer.writeNull(repetition, level);
        } else if (value instanceof Binary bytes) {
            writer.write(bytes, repetition, level);
        } else if (value instanceof Integer number) {
            writer.write(number, repetition, level);
        } else if (value instanceof Long number) {
            writer.write(number, repetition, level);
        } else if (value instanceof Float number) {
            writer.write(number, repetition, level);
        } else if (value instanceof Double number) {
            writer.write(number, repetition, level);
        } else {
            writer.write((Boolean) value, repetition, level);
        }
    }
}
