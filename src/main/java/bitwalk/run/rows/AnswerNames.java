package bitwalk.run.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.source.ContestFile;
import bitwalk.storage.FileNames;
import bitwalk.storage.Location;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The name of each contest file's answers under {@code answers/}. No two share one, and none leads out of the folder.
 *
 * @param colonsAllowed false off the local disk, since HDFS allows none in a name
 * @param exceptions the names that are not the usual ones, because those would collide
 */
public record AnswerNames(boolean colonsAllowed, Map<ContestFile.Name, String> exceptions) implements Serializable {
    private static final int MAX_NAME_BYTES = 240;

    /** Files choose before the rows of tables. */
    public static AnswerNames assign(Location run, List<ContestFile.Name> files) {
        AnswerNames names = new AnswerNames(run.isLocal(), new HashMap<>());
        Set<String> taken = new HashSet<>();
        names.assign(files.stream().filter(file -> file.row() == null).toList(), taken);
        names.assign(files.stream().filter(file -> file.row() != null).toList(), taken);
        return names;
    }

    public String of(ContestFile.Name file) {
        String exception = exceptions.get(file);
        return exception != null ? exception : choice(file, 0);
    }

    private void assign(List<ContestFile.Name> files, Set<String> taken) {
        List<String> usual = files.stream().map(file -> choice(file, 0)).toList();
        for (String name : usual) {
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                taken.add(name.substring(0, slash));
            }
        }
        // One file's second choice may be another's first, which must then give way in turn.
        List<String> names = new ArrayList<>(usual);
        int[] choices = new int[names.size()];
        for (boolean changed = true; changed; ) {
            changed = false;
            Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
            for (int i = 0; i < names.size(); i++) {
                if (choices[i] < 2 && (uses.getOrDefault(names.get(i), 0L) > 1 || taken.contains(names.get(i)))) {
                    names.set(i, choice(files.get(i), ++choices[i]));
                    changed = true;
                }
            }
        }
        for (int i = 0; i < names.size(); i++) {
            String name = FileNames.firstFree(names.get(i), taken::add);
            if (!name.equals(usual.get(i))) {
                exceptions.put(files.get(i), name);
            }
        }
    }

    /** First the source with its extension replaced, then the whole source, then for a table's row also its place. */
    private String choice(ContestFile.Name file, int choice) {
        String source = file.source();
        if (source.equals(file.row()) || choice == 1 || (choice == 2 && file.row() == null)) {
            return safe(source) + ".ans";
        }
        return safe(
                        choice == 0
                                ? FileNames.stem(source)
                                : source + "#" + requireNonNull(file.row()).replace('/', '_')) + ".ans";
    }

    private String safe(String path) {
        StringJoiner safe = new StringJoiner("/").setEmptyValue("_");
        for (String name : path.split("/", -1)) {
            if (!name.isEmpty() && !name.equals(".")) {
                String plain = name.equals("..") ? "__" : name.replace("\0", "%00");
                safe.add(shortened(colonsAllowed ? plain : plain.replace(":", "%3A")));
            }
        }
        return safe.toString();
    }

    private static String shortened(String name) {
        return name.getBytes(UTF_8).length <= MAX_NAME_BYTES
                ? name
                : name.substring(0, name.offsetByCodePoints(0, 50)) + "~" + Integer.toHexString(name.hashCode());
    }
}
