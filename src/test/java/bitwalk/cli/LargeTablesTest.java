package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.problem.Recipe;
import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.Folder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A table of over a megabyte is read by the tasks that solve it. With {@code --where}, Spark SQL reads it, and its rows are copied. */
class LargeTablesTest extends RunTestBase {
    private static final int ROWS = 40_000;
    private static final Column[] COMPARED = {
        Column.ROW,
        Column.SOURCE,
        Column.CASE_INDEX,
        Column.FINGERPRINT,
        Column.ANSWER,
        Column.VERDICT,
        Column.GOT,
        Column.ERROR
    };

    /** Some rows have no input, a bad one or two cases, and some no answer. */
    private Path table(String format) throws IOException {
        Dice dice = new Dice(1);
        Recipe recipe = Cases.recipe("puzzle", "grid", 9, 1);
        Path file = write("t." + format, "");
        MessageType schema = MessageTypeParser.parseMessageType(
                "message m { required int64 source; optional binary input (STRING); optional binary output (STRING); }");
        StringBuilder text = new StringBuilder(format.equals("csv") ? "source,input,output\n" : "");
        try (ParquetWriter<Group> parquet = ExampleParquetWriter.builder(new LocalOutputFile(folder.resolve("rows")))
                .withType(schema)
                .withRowGroupSize(200_000L)
                .withPageRowCountLimit(700)
                .build()) {
            for (int id = 0; id < ROWS; id++) {
                StringBuilder posed = new StringBuilder();
                recipe.make(id).write(posed);
                String input = switch (dice.below(300)) {
                    case 0 -> null;
                    case 1 -> "7\n";
                    case 2 -> posed + Cases.PUZZLE;
                    default -> posed.toString();
                };
                String output = dice.below(20) == 0 ? null : "-1\r\n";
                Group row = new SimpleGroup(schema).append("source", (long) id);
                Stream.ofNullable(input).forEach(value -> row.add("input", value));
                Stream.ofNullable(output).forEach(value -> row.add("output", value));
                parquet.write(row);
                text.append(
                                format.equals("csv")
                                        ? id + ",\"" + Objects.toString(input, "") + "\",\""
                                                + Objects.toString(output, "") + "\""
                                        : JsonNodeFactory.instance
                                                .objectNode()
                                                .put("source", id)
                                                .put("input", input)
                                                .put("output", output)
                                                .toString())
                        .append('\n');
            }
        }
        Files.write(
                file,
                format.equals("parquet")
                        ? Files.readAllBytes(folder.resolve("rows"))
                        : text.toString().getBytes(UTF_8));
        assertThat(Files.size(file)).isGreaterThan(format.equals("parquet") ? 1 << 20 : 3 << 20);
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "csv", "jsonl"})
    void givesTheRowsCountsAndNewTableThatACopyDoes(String format) throws IOException {
        Path table = table(format);
        Path copied = folder.resolve("copied." + format);
        bitwalk("regenerate", table, copied, "--where", "true").expect(1);
        List<String> rows = table(COMPARED);
        JsonNode counts = Folder.manifest(run).get("counts");

        Path direct = folder.resolve("direct." + format);
        bitwalk("regenerate", table, direct, "--partitions", 7).expect(1);

        assertThat(rows).hasSizeGreaterThan(ROWS - 100);
        assertThat(table(COMPARED).equals(rows)).isTrue();
        assertThat(Folder.manifest(run).get("counts")).isEqualTo(counts);
        assertThat(Folder.manifest(run).get("parts").asInt()).isEqualTo(7);
        assertThat(direct).hasSameBinaryContentAs(copied);
    }

    /** In the second, notes hold lines that look like records, so the tasks guess wrongly where theirs begin. */
    @ParameterizedTest
    @ValueSource(strings = {"csv", "decoys.csv", "jsonl", "json"})
    void piecesGetNewColumnsAsAWholeFileDoes(String format) throws IOException {
        Dice dice = new Dice(2);
        Recipe recipe = Cases.recipe("puzzle", "grid", 9, 2);
        boolean csv = format.endsWith("csv");
        StringJoiner text = csv
                ? new StringJoiner("\r\n", "# title\nnote,input\n", "")
                : format.equals("json") ? new StringJoiner(",\n", "[", "]") : new StringJoiner("\n\n");
        for (int id = 0; id < 3000; id++) {
            StringBuilder posed = new StringBuilder();
            recipe.make(id).write(posed);
            String note = (format.startsWith("decoys") ? "a,b\n" : "word").repeat(dice.below(600));
            text.add(
                    dice.below(500) == 0 && !format.equals("json")
                            ? "\"{damaged\"x"
                            : csv
                                    ? "\"" + note + "\",\"" + posed + "\""
                                    : JsonNodeFactory.instance
                                            .objectNode()
                                            .put("note", note)
                                            .put("input", posed.toString())
                                            .toString());
        }
        Path table = write("t." + format, text.toString());
        Path copied = folder.resolve("copied." + format);
        int status = format.equals("json") ? 0 : 1;
        bitwalk("regenerate", table, copied, "--path", "--where", "true").expect(status);
        List<String> rows = table(COMPARED);

        Path direct = folder.resolve("direct." + format);
        bitwalk("regenerate", table, direct, "--path").expect(status);

        assertThat(Files.size(table)).isGreaterThan(3 << 20);
        assertThat(rows).hasSizeGreaterThan(2900);
        assertThat(table(COMPARED).equals(rows)).isTrue();
        assertThat(direct).hasSameBinaryContentAs(copied);
    }
}
