package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.internal.column.columnindex.ColumnIndex;
import org.apache.parquet.internal.column.columnindex.OffsetIndex;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parquet's own reader must find the rows that were written, and statistics that fit them. */
class ParquetRowWriterTest {
    /** Java orders the last two one way, and Parquet the other. */
    private static final List<String> TEXTS = List.of("", "a", "b c\n", "é", "\uFFFD", "\uD83D\uDE00");

    private final Storage storage = new Storage(new Configuration());
    private final Dice dice = new Dice(1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 500})
    void anyColumnMayHaveAnyValueOrNone(int count) throws IOException {
        List<BlockMetaData> groups = roundTrip(count, index -> {
            Row row = new Row();
            // An error is read back as a fault, so it has a form of its own.
            Column.all().stream()
                    .filter(column -> column != Column.ERROR && dice.below(3) > 0)
                    .forEach(column -> setAtRandom(row, column));
            return row;
        });

        assertThat(groups).hasSize(Math.min(1, count));
    }

    @Test
    @SuppressWarnings("deprecation")
    void pagesMayDifferInTheirNullsAndEncodings() throws IOException {
        List<BlockMetaData> groups = roundTrip(40_003, index -> {
            int page = index / 20_000;
            Row row = new Row()
                    .set(Column.SOURCE, "file " + index)
                    .set(Column.ROW, "t#" + dice.below(3) + "é".repeat(dice.below(2)))
                    .set(Column.CASE_INDEX, index)
                    .set(Column.PROBLEM, "puzzle")
                    .set(Column.STATUS, page == 0 ? null : "late")
                    .set(Column.VERDICT, page == 1 ? null : "page " + page)
                    .set(Column.ANSWER, page == 0 ? "answer " + index % 300 : "answer 299")
                    .set(Column.VERTICES, -index);
            return dice.below(2) == 0 ? row : row.set(Column.MOVES, dice.below(2 << (3 * page)));
        });

        assertThat(chunk(groups.get(0), Column.PROBLEM).getEncodings())
                .contains(Encoding.PLAIN_DICTIONARY)
                .doesNotContain(Encoding.PLAIN);
        assertThat(chunk(groups.get(0), Column.SOURCE).getEncodings())
                .as("a dictionary of names that never repeat is given up")
                .contains(Encoding.DELTA_BYTE_ARRAY);
    }

    @Test
    void rowsOfMegabytesFillSeveralGroups() throws IOException {
        List<BlockMetaData> groups = roundTrip(10, index -> {
            char[] noise = new char[2 << 20];
            for (int i = 0; i < noise.length; i++) {
                noise[i] = (char) dice.between('!', '~');
            }
            return new Row().set(Column.SOURCE, "file " + index % 3).set(Column.INPUT, new String(noise));
        });

        assertThat(groups).extracting(BlockMetaData::getRowCount).containsExactly(8L, 2L);
    }

    private void setAtRandom(Row row, Column column) {
        switch (column.type()) {
            case LABEL, TEXT -> row.set(column, dice.pick(TEXTS));
            case INT -> row.set(column, Dice.mix(dice.below(40)) >> Integer.SIZE);
            case LONG, HEX ->
                row.set(column, dice.pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE, Dice.mix(dice.below(40)))));
        }
    }

    private List<BlockMetaData> roundTrip(int count, IntFunction<Row> maker) throws IOException {
        List<Row> rows = IntStream.range(0, count).mapToObj(maker).toList();
        Path path = folder.resolve("part.parquet");
        Location file = Location.local(path);
        try (ParquetRowWriter writer = new ParquetRowWriter(storage, file)) {
            for (Row row : rows) {
                writer.write(row, null);
            }
        }
        try (RowReader reader =
                new ParquetRowReader(storage, Blob.of(requireNonNull(storage.stat(file))), Column.all())) {
            for (Row row : rows) {
                assertThat(valuesOf(requireNonNull(reader.next()))).isEqualTo(valuesOf(row));
            }
            assertThat(reader.next()).isNull();
        }
        try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(path))) {
            int first = 0;
            for (BlockMetaData group : reader.getRowGroups()) {
                List<Row> ofGroup = rows.subList(first, first + (int) group.getRowCount());
                first += ofGroup.size();
                for (Column column : Column.all()) {
                    checkStatistics(reader, chunk(group, column), column, ofGroup);
                }
            }
            return reader.getRowGroups();
        }
    }

    private static void checkStatistics(
            ParquetFileReader reader, ColumnChunkMetaData chunk, Column column, List<Row> rows) throws IOException {
        Statistics<?> expected = statisticsOf(chunk, column, rows);
        if (!expected.isSmallerThan(4096)) {
            // Parquet leaves these out of the footer.
            return;
        }
        assertThat((Object) chunk.getStatistics()).as(column.title()).isEqualTo(expected);
        ColumnIndex index = reader.readColumnIndex(chunk);
        OffsetIndex pages = reader.readOffsetIndex(chunk);
        for (int page = 0; page < pages.getPageCount(); page++) {
            Statistics<?> ofPage = statisticsOf(
                    chunk,
                    column,
                    rows.subList(
                            (int) pages.getFirstRowIndex(page), (int) pages.getLastRowIndex(page, rows.size()) + 1));
            assertThat(index.getNullCounts().get(page)).isEqualTo(ofPage.getNumNulls());
            if (ofPage.hasNonNullValue()) {
                assertThat(Binary.fromConstantByteBuffer(index.getMinValues().get(page))
                                .getBytes())
                        .isEqualTo(ofPage.getMinBytes());
                assertThat(Binary.fromConstantByteBuffer(index.getMaxValues().get(page))
                                .getBytes())
                        .isEqualTo(ofPage.getMaxBytes());
            }
        }
    }

    private static Statistics<?> statisticsOf(ColumnChunkMetaData chunk, Column column, List<Row> rows) {
        Statistics<?> statistics = Statistics.createStats(chunk.getPrimitiveType());
        for (Row row : rows) {
            Object value = RowValues.of(row, column);
            if (value == null) {
                statistics.incrementNumNulls();
            } else if (value instanceof String text) {
                statistics.updateStats(Binary.fromConstantByteArray(text.getBytes(UTF_8)));
            } else if (column.type() == Column.Type.INT) {
                statistics.updateStats(((Long) value).intValue());
            } else {
                statistics.updateStats(((Long) value).longValue());
            }
        }
        return statistics;
    }

    private static ColumnChunkMetaData chunk(BlockMetaData group, Column column) {
        return group.getColumns().get(Column.all().indexOf(column));
    }

    private static List<Object> valuesOf(Row row) {
        List<Object> values = new ArrayList<>();
        Column.all().forEach(column -> values.add(RowValues.of(row, column)));
        return values;
    }
}
