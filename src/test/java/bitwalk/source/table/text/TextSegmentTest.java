package bitwalk.source.table.text;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Dice;
import bitwalk.source.find.listing.TableChoice;
import bitwalk.source.table.rows.Segment;
import bitwalk.source.table.rows.TableFile;
import bitwalk.storage.Blob;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextSegmentTest {
    private static final List<String> CSV = List.of(
            "a,1\n",
            "\"b\nc\",2\r\n",
            "d,3,,\n",
            "\n",
            ",\n",
            "\"e\\\"\",4\n",
            "\"f\n",
            "g\n",
            "\"h\"\"\nlong enough for a word\",5\r");
    private static final List<String> JSON = List.of(
            "{\"input\":\"a\",\"output\":1}\n",
            "{\"Input\":\"b\"},\r\n",
            "\n",
            "{\"input\":\n",
            "{\"input\":[\"c\",\"d\"]}\n",
            "]\n",
            "[");

    private final Storage storage = new Storage(new Configuration());
    private final Segment segment = new TextSegment(TableChoice.DEFAULT, true, List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "input,output\n",
                "\uFEFF# title\ninput,output\n",
                "{\"input\":\"z\"}\n",
                "# title\n[\n{\"input\":\"z\"},"
            })
    void aCursorThatStartsAtAnyRowReadsWhatOneFromTheStartDoes(String head, @TempDir Path folder) throws IOException {
        Dice dice = new Dice(1);
        boolean csv = head.contains("input,");
        for (int round = 0; round < 100; round++) {
            String text = head
                    + Stream.generate(() -> dice.pick(csv ? CSV : JSON))
                            .limit(12)
                            .collect(Collectors.joining());
            Path path = Files.writeString(folder.resolve(csv ? "t.csv" : "t.json"), text);
            TableFile file =
                    new TableFile(0, path.getFileName().toString(), Blob.of(storage.stat(Location.local(path))));
            List<Segment.Place> places = new ArrayList<>();
            List<String> all = read(file, null, places);
            assertThat(places).isNotEmpty();
            for (int first = 0; first < places.size(); first++) {
                assertThat(read(file, places.get(first), new ArrayList<>()))
                        .as(text)
                        .isEqualTo(all.subList(first, all.size()));
            }
        }
    }

    private List<String> read(TableFile file, Segment.Place from, List<Segment.Place> places) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Segment.Cursor cursor = segment.open(storage, file, from)) {
            while (cursor.advance() > 0) {
                places.add(cursor.place());
                rows.add(cursor.place()
                        + cursor.record().tests().stream()
                                .map(test -> Arrays.toString(test.input())
                                        + Arrays.toString(test.output())
                                        + test.malformed())
                                .toList()
                                .toString());
            }
        }
        return rows;
    }
}
