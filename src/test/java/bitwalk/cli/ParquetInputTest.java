package bitwalk.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.run.rows.PartWriter;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RunFormat;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetInputTest extends RunTestBase {
    private Path parquet(Row... rows) throws IOException {
        try (PartWriter writer = RunFormat.PARQUET.openPart(new Storage(new Configuration()), Location.local(set), 0)) {
            for (Row row : rows) {
                writer.write(row, null);
            }
        }

        return set;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void aDataSetWithNoInputIsRefused(int rows) throws IOException {
        Path data = parquet(Stream.generate(Row::new).limit(rows).toArray(Row[]::new));
        assertThat(bitwalk("check", data).expect(2).err()).contains("no row has a value in the column 'input'");
        assertThat(run).doesNotExist();
    }

    @Test
    void aRowWithAnOutputButNoInputIsInvalid() throws IOException {
        Path data = parquet(
                new Row().set(Column.INPUT, Cases.PUZZLE).set(Column.OUTPUT, "2"), new Row().set(Column.OUTPUT, "5"));
        assertThat(bitwalk("check", data).expect(1).out())
                .contains("1 AC", "part-00000.parquet#2:1: the row has an output but no input");
    }

    @Test
    void anyNameIsReadAndRowsWithOneSourceGetAnAnswerFileEach() throws IOException {
        Row row = new Row().set(Column.SOURCE, "x.in").set(Column.INPUT, Cases.PUZZLE);
        Path file = Files.move(
                parquet(row, row, new Row().set(Column.INPUT, Cases.HIKE)).resolve("part-00000.parquet"),
                set.resolve("_a,[b]: c.parquet"));

        bitwalk("solve", file, "--format", "text", "--partitions", 3).expect(0);

        assertThat(Folder.contents(run.resolve("answers")))
                .isEqualTo(Map.of(
                        "x.in#_a,[b]: c.parquet#1.ans",
                        "2\n",
                        "x.in#_a,[b]: c.parquet#2.ans",
                        "2\n",
                        "_a,[b]: c.parquet#3.ans",
                        Cases.HIKE_ANSWERS));
    }

    @Test
    void aDamagedPageFailsTheRunUnderItsFilesName() throws IOException {
        Path file = parquet(new Row().set(Column.INPUT, "# marker\n" + Cases.PUZZLE))
                .resolve("part-00000.parquet");
        Files.writeString(file, Files.readString(file, ISO_8859_1).replaceFirst("marker", "market"), ISO_8859_1);
        assertThat(bitwalk("solve", set, "--conf", "spark.sql.files.ignoreCorruptFiles=true")
                        .expect(3)
                        .err())
                .contains("part-00000.parquet can't be read, or is damaged");
    }
}
