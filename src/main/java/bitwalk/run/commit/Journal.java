package bitwalk.run.commit;

import static java.util.stream.Collectors.toSet;

import bitwalk.run.rows.TaskAttempt;
import bitwalk.spark.Packed;
import bitwalk.storage.Location;
import bitwalk.storage.Stat;
import bitwalk.storage.Storage;
import bitwalk.work.States;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a run has done so far, kept in its work folder for {@code --resume}: the driver's decisions, and a record of each
 * finished task. A file is put there whole or not at all, and is never replaced.
 */
public record Journal(Location folder, boolean putsAtomically) implements Serializable {
    /** What an earlier driver stored under this name; or else what {@code step} gives, which is stored. */
    public <T> T remember(Storage storage, String name, IOSupplier<T> step) throws IOException {
        if (has(storage, name)) {
            return read(storage, name);
        }
        T value = step.get();
        store(storage, name, value);
        return value;
    }

    public void store(Storage storage, String name, Object value) throws IOException {
        put(storage, name, value, folder.child(name + "-" + UUID.randomUUID()));
    }

    /** Null if nothing is stored under this name. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // As for read.
    public <T> @Nullable T recall(Storage storage, String name) throws IOException {
        return has(storage, name) ? this.<T>read(storage, name) : null;
    }

    public boolean has(Storage storage, String name) throws IOException {
        return storage.exists(folder.child(name));
    }

    /** The first attempt of a task to get here counts, and every attempt is given that one's result. */
    States record(TaskAttempt attempt, States done) throws IOException {
        String name = "task-" + attempt.number();
        return put(attempt.storage(), name, done, attempt.scratch().child("record"))
                ? done
                : read(attempt.storage(), name);
    }

    public Map<Integer, States> recordsOf(Storage storage, List<Integer> tasks) throws IOException {
        Map<Integer, States> records = new HashMap<>();
        for (int task : tasks) {
            records.put(task, read(storage, "task-" + task));
        }
        return records;
    }

    List<String> names(Storage storage) throws IOException {
        return storage.exists(folder)
                ? storage.on(folder).listUnsorted(folder).stream()
                        .map(Stat::name)
                        .toList()
                : List.of();
    }

    /** The numbers of the finished tasks. */
    public Set<Integer> finished(Storage storage) throws IOException {
        return numbersAfter(storage, "task-");
    }

    /** Of the names that are this prefix and a number. */
    public Set<Integer> numbersAfter(Storage storage, String prefix) throws IOException {
        return names(storage).stream()
                .map(Pattern.compile(prefix + "(\\d+)")::matcher)
                .filter(Matcher::matches)
                .map(name -> Integer.valueOf(name.group(1)))
                .collect(toSet());
    }

    /** Returns false if the name is taken. {@code temporary} is where a file system that renames is written to first. */
    boolean put(Storage storage, String name, Object value, Location temporary) throws IOException {
        byte[] bytes = Packed.of(value).bytes();
        Location file = folder.child(name);
        if (putsAtomically) {
            return storage.on(file).putIfAbsent(file, out -> out.write(bytes));
        }
        storage.on(temporary).putIfAbsent(temporary, out -> out.write(bytes));
        try {
            storage.move(temporary, file);
            return true;
        } catch (IOException e) {
            if (!storage.exists(file)) {
                throw e;
            }
            return false;
        }
    }

    // The run's key has shown that this program stored just such a value.
    @SuppressWarnings("TypeParameterUnusedInFormals")
    <T> T read(Storage storage, String name) throws IOException {
        try (InputStream in = storage.open(folder.child(name))) {
            return new Packed<T>(in.readAllBytes()).get();
        } catch (RuntimeException e) {
            throw new IOException(folder.child(name).shown() + " is damaged; run the command without --resume");
        }
    }
}
