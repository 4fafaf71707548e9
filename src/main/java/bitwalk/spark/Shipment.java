package bitwalk.spark;

import bitwalk.storage.RefusedException;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Files of the driver's, on their way to the executors. Spark takes a file's name for part of a URL, and refuses a name
 * that it has seen before, so they travel under plain, new names.
 *
 * @param names each file's relative path, by the name under which it travels
 */
public record Shipment(Map<String, String> names) implements Serializable {
    /** Refuses files that can't be shipped. */
    public static void check(List<String> files) throws RefusedException {
        Set<String> names = new HashSet<>();
        for (String file : files) {
            if (!new File(file).isFile() || !new File(file).canRead()) {
                throw new RefusedException("--ship " + file + " is not a readable file");
            }
            if (!names.add(new File(file).getName())) {
                throw new RefusedException("two files to ship are named " + new File(file).getName());
            }
        }
    }

    public static Shipment send(JavaSparkContext context, List<String> files) throws IOException {
        return send(context, files.stream().map(Path::of).toList(), Path::getFileName);
    }

    /** Sends all files below a folder, which keep their paths within it. They are copied, so the folder may then go. */
    public static Shipment sendFolder(JavaSparkContext context, Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            List<Path> files = paths.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .toList();
            return send(context, files, folder::relativize);
        }
    }

    private static Shipment send(JavaSparkContext context, List<Path> files, UnaryOperator<Path> naming)
            throws IOException {
        Map<String, String> names = new HashMap<>();
        for (Path file : files) {
            String alias = "bitwalk-" + UUID.randomUUID();
            // Spark deletes its root folder of files when it stops.
            Path folder = Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "bitwalk-");
            context.addFile(Files.copy(file, folder.resolve(alias)).toUri().toString());
            names.put(alias, naming.apply(file).toString());
        }
        return new Shipment(names);
    }

    /** In a task: the files by their paths. Spark has made them executable. They are shared, so nothing may write to them. */
    public Map<String, Path> files() {
        Map<String, Path> files = new HashMap<>();
        names.forEach((alias, name) -> files.put(name, Path.of(SparkFiles.get(alias))));
        return files;
    }
}
