package bitwalk.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.manifest.RunFiles;
import bitwalk.run.rows.Column;
import bitwalk.run.rows.Row;
import bitwalk.run.rows.RowReader;
import bitwalk.run.rows.RowValues;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;

/** Files and runs in tests. */
public final class Folder {
    private static final Set<Column> MEASURED = Set.of(
            Column.STATES,
            Column.PARSE_NS,
            Column.SOLVE_NS,
            Column.COMMAND_NS,
            Column.CPU_NS,
            Column.PEAK_BYTES,
            Column.EXECUTOR);

    private Folder() {}

    public static Path write(Path folder, String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    public static Path write(Path folder, String name, String content) throws IOException {
        return write(folder, name, content.getBytes(UTF_8));
    }

    /** Takes names and contents in turn. */
    public static Path zip(Path file, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    /** Every file below a folder, by its relative path. */
    public static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), new String(Files.readAllBytes(file), ISO_8859_1));
            }
        }
        return contents;
    }

    public static List<String> names(Path folder) {
        return Stream.of(folder.toFile().list()).sorted().toList();
    }

    /** A run's rows, by source and case. */
    public static List<Row> rows(Object run) throws IOException {
        return parts(run).stream().flatMap(List::stream).sorted(Row.ORDER).toList();
    }

    /** The rows that each task wrote. */
    public static List<List<Row>> parts(Object run) throws IOException {
        Storage storage = new Storage(new Configuration());
        List<List<Row>> parts = new ArrayList<>();
        for (Stat part : RunFiles.open(storage, storage.locate(run.toString())).parts()) {
            List<Row> rows = new ArrayList<>();
            try (RowReader reader = RowReader.open(storage, part, Column.all())) {
                for (Row row = reader.next(); row != null; row = reader.next()) {
                    rows.add(row.copy());
                }
            }
            parts.add(rows);
        }
        return parts;
    }

    /** For each row, the values of some columns with blanks between them. */
    public static List<String> table(Object run, Column... columns) throws IOException {
        return rows(run).stream()
                .map(row -> Stream.of(columns)
                        .map(column -> RowValues.shown(row, column))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    /** The rows without what differs from run to run. */
    public static List<String> stableRows(Object run) throws IOException {
        return table(
                run,
                Column.all().stream()
                        .filter(column -> !MEASURED.contains(column))
                        .toArray(Column[]::new));
    }

    public static JsonNode manifest(Object run) throws IOException {
        Storage storage = new Storage(new Configuration());
        return new ObjectMapper()
                .readTree(storage.readText(storage.locate(run.toString()).child(RunFiles.MANIFEST)));
    }
}
