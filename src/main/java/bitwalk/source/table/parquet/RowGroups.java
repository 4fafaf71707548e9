package bitwalk.source.table.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.source.table.rows.ColumnPaths;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.source.table.rows.TableRecord;
import bitwalk.source.table.rows.TableTest;
import bitwalk.source.table.rows.Values;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive row groups of a file whose three columns are at its top, and hold bytes or signed numbers. They are read column by
 * column, and give what {@link ParquetScan} would.
 *
 * @param columns the id, the input and the output, whether the file has them or not
 * @param end the group after its last
 */
record RowGroups(List<String> columns, boolean isRun, int first, int end, boolean isReadInPlace) implements Segment {
    /** Each segment reads the footer again, so small groups are taken together. */
    private static final long SEGMENT_BYTES = 32 << 20;

    /** Each task that starts within a group fetches it, and passes the rows before its own. */
    private static final long LARGEST_GROUP_IN_PLACE = 128 << 20;

    /** None if the columns are of any other kind. */
    static List<Segment> of(ParquetMetadata footer, ColumnPaths paths) {
        MessageType schema = footer.getFileMetaData().getSchema();
        List<String> columns = new ArrayList<>();
        for (List<String> path : List.of(paths.id(), paths.input(), paths.output())) {
            if (path.size() > 1
                    || !paths.cells().isEmpty()
                    || columns.contains(path.get(0))
                    || (schema.containsField(path.get(0)) && !isPlain(schema.getType(path.get(0))))) {
                return List.of();
            }
            columns.add(path.get(0));
        }
        boolean isRun =
                ParquetScan.isRun(schema.getFields().stream().map(Type::getName).toList());
        if (isRun && !columns.subList(1, 3).equals(List.of("input", "output"))) {
            return List.of();
        }
        long[] bytes = footer.getBlocks().stream()
                .mapToLong(group -> group.getColumns().stream()
                        .filter(chunk -> columns.contains(chunk.getPath().toArray()[0]))
                        .mapToLong(ColumnChunkMetaData::getTotalUncompressedSize)
                        .sum())
                .toArray();
        boolean inPlace = Arrays.stream(bytes).sum() >= LEAST_IN_PLACE
                && Arrays.stream(bytes).allMatch(size -> size <= LARGEST_GROUP_IN_PLACE);
        List<Segment> segments = new ArrayList<>();
        int end = 0;
        do {
            int first = end;
            for (long taken = 0; end < bytes.length && taken < SEGMENT_BYTES; end++) {
                taken += bytes[end];
            }
            segments.add(new RowGroups(columns, isRun, first, end, inPlace));
        } while (end < bytes.length);
        return segments;
    }

    private static boolean isPlain(Type field) {
        LogicalTypeAnnotation logical = field.getLogicalTypeAnnotation();
        return field.isPrimitive()
                && !field.isRepetition(Type.Repetition.REPEATED)
                && switch (field.asPrimitiveType().getPrimitiveTypeName()) {
                    case BINARY -> logical == null || logical.equals(LogicalTypeAnnotation.stringType());
                    case INT32, INT64 ->
                        logical == null
                                || (logical instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation integer
                                        && integer.isSigned());
                    default -> false;
                };
    }

    @Override
    public Cursor open(Storage storage, TableFile file, @Nullable Place from) throws IOException {
        return new Rows(file.index(), ParquetFormat.openChecked(storage, file.blob()), from == null ? 0 : from.row());
    }

    private final class Rows implements Cursor {
        private final int table;
        private final ParquetFileReader file;
        private final MessageType schema;
        private final long firstWanted;
        private final List<@Nullable ColumnReader> readers = new ArrayList<>();
        private int nextGroup = first;
        private long row;
        private long lastOfGroup;

        Rows(int table, ParquetFileReader file, long firstWanted) {
            this.table = table;
            this.file = file;
            this.firstWanted = firstWanted;
            MessageType all = file.getFileMetaData().getSchema();
            List<Type> fields = columns.stream()
                    .filter(all::containsField)
                    .map(all::getType)
                    .toList();
            this.schema = new MessageType(all.getName(), fields);
            file.setRequestedSchema(schema);
            row = file.getRowGroups().stream()
                    .limit(first)
                    .mapToLong(BlockMetaData::getRowCount)
                    .sum();
            lastOfGroup = row;
        }

        @Override
        public long advance() throws IOException {
            do {
                if (row < lastOfGroup) {
                    for (ColumnReader reader : readers) {
                        pass(reader);
                    }
                } else if (!beginGroup()) {
                    return 0;
                }
            } while (++row < firstWanted);
            return row;
        }

        private static void pass(@Nullable ColumnReader reader) {
            if (reader != null) {
                if (hasValue(reader)) {
                    reader.skip();
                }
                reader.consume();
            }
        }

        /** It fetches no group that is empty, or ends before the first row that is wanted. */
        private boolean beginGroup() throws IOException {
            for (; nextGroup < end; nextGroup++) {
                row = lastOfGroup;
                lastOfGroup += file.getRowGroups().get(nextGroup).getRowCount();
                if (lastOfGroup > row && lastOfGroup >= firstWanted) {
                    readers.clear();
                    PageReadStore pages = file.readRowGroup(nextGroup++);
                    ColumnReadStoreImpl store = new ColumnReadStoreImpl(
                            pages,
                            new DummyRecordConverter(schema).getRootConverter(),
                            schema,
                            file.getFileMetaData().getCreatedBy());
                    for (String name : columns) {
                        readers.add(
                                schema.containsField(name)
                                        ? store.getColumnReader(schema.getColumnDescription(new String[] {name}))
                                        : null);
                    }
                    return true;
                }
            }
            row = lastOfGroup;
            return false;
        }

        @Override
        public Place place() {
            return new Place(row, 0, 0);
        }

        @Override
        public @Nullable TableRecord record() {
            List<TableTest> tests = TableTest.ofRow(row, valueOf(0), valueOf(1), valueOf(2));
            return isRun && tests.isEmpty() ? null : new TableRecord(table, tests, true, false);
        }

        private Values valueOf(int role) {
            ColumnReader reader = readers.get(role);
            if (reader == null || !hasValue(reader)) {
                return Values.NONE;
            }
            return Values.of(
                    switch (reader.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
                        case INT32 -> Integer.toString(reader.getInteger()).getBytes(UTF_8);
                        case INT64 -> Long.toString(reader.getLong()).getBytes(UTF_8);
                        default -> reader.getBinary().getBytes();
                    });
        }

        private static boolean hasValue(ColumnReader reader) {
            return reader.getCurrentDefinitionLevel() == reader.getDescriptor().getMaxDefinitionLevel();
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
