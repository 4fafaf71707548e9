package bitwalk.job.stress;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a stress test tests, and how. With no --command and no --solution, that is the tuned solver against the reference.
 *
 * @param solutions the paths of source files, executables and folders
 * @param languages the file that says how to build them; null for the default
 * @param ship the driver's files for the programs' working folders
 * @param maxFailures how many failing processes stop a solution; null if none stops it
 */
public record Stress(
        List<String> commands,
        List<String> solutions,
        @Nullable String languages,
        List<String> ship,
        Rules rules,
        @Nullable Integer maxFailures,
        boolean shrink)
        implements Serializable {
    Stress under(Rules other) {
        return new Stress(commands, solutions, languages, ship, other, maxFailures, shrink);
    }

    /** For the manifest. Its {@code command} is that of a run with just one. */
    Map<String, @Nullable Object> settings() {
        Map<String, @Nullable Object> own = rules.settings();
        own.put("command", commands.size() == 1 && solutions.isEmpty() ? commands.get(0) : null);
        own.put("commands", commands);
        own.put("solutions", solutions);
        own.put("ship", ship);
        own.put("max_failures", maxFailures);
        own.put("shrink", shrink);
        return own;
    }
}
