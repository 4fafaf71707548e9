package bitwalk.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Cluster;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** A run's {@code _checksums.json}: the CRC-32C of each file that bitwalk wrote, by its path in the run. */
public final class Checksums {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Checksums() {}

    /** Reads the files, which lie below {@code run}. */
    public static Map<String, String> of(Storage storage, Location run, List<Location> files) throws IOException {
        Map<String, String> checksums = new HashMap<>();
        for (Location file : files) {
            CRC32C checksum = new CRC32C();
            storage.contentOf(file).writeTo(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
            checksums.put(file.below(run), HexFormat.of().toHexDigits((int) checksum.getValue()));
        }
        return checksums;
    }

    /** The same in tasks. */
    public static Map<String, String> of(Cluster cluster, Location run, List<Location> files) throws IOException {
        Map<String, String> all = new HashMap<>();
        cluster.run("checking", cluster.deal(files, 1000), (some, worker) -> of(worker.storage(), run, some))
                .forEach(all::putAll);
        return all;
    }

    /** Empty for a run of a release that kept none, and if the file is damaged. */
    public static Map<String, String> read(Storage storage, Location run) throws IOException {
        try (InputStream in = storage.open(run.child(RunFiles.CHECKSUMS))) {
            return JSON.readValue(in, new TypeReference<TreeMap<String, String>>() {});
        } catch (FileNotFoundException | JacksonException e) {
            return Map.of();
        }
    }

    /** Writes a draft's {@code late} files, and then the checksums of all. */
    public static void write(Storage storage, Location draft, Map<String, String> others, Map<String, String> late)
            throws IOException {
        for (Map.Entry<String, String> file : late.entrySet()) {
            storage.writeText(draft.child(file.getKey()), file.getValue());
        }
        try (OutputStream out = storage.create(draft.child(RunFiles.CHECKSUMS))) {
            print(storage, draft, others, late.keySet(), out);
        }
    }

    /** Creates or replaces files of a published run, and notes them as bitwalk's own. */
    public static void rewrite(Storage storage, Location run, Map<String, String> texts) throws IOException {
        for (Map.Entry<String, String> file : texts.entrySet()) {
            storage.writeAtomically(
                    run.child(file.getKey()), out -> out.write(file.getValue().getBytes(UTF_8)));
        }
        Map<String, String> others = read(storage, run);
        if (!others.isEmpty()) {
            storage.writeAtomically(
                    run.child(RunFiles.CHECKSUMS), out -> print(storage, run, others, texts.keySet(), out));
        }
    }

    private static void print(
            Storage storage, Location run, Map<String, String> known, Set<String> fresh, OutputStream out)
            throws IOException {
        Map<String, String> all = new TreeMap<>(known);
        all.putAll(of(storage, run, fresh.stream().map(run::child).toList()));
        JSON.writerWithDefaultPrettyPrinter()
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .writeValue(out, all);
    }
}
