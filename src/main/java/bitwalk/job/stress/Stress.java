package bitwalk.job.stress;

import bitwalk.job.InputSource;
import bitwalk.job.RunFilesSink;
import bitwalk.job.engine.CaseSource;
import bitwalk.job.engine.Job;
import bitwalk.job.engine.Judges;
import bitwalk.job.engine.Sink;
import bitwalk.search.CaseLimit;
import bitwalk.spark.SparkCluster;
import java.io.IOException;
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
    /** What the command that tests a saved failure again begins and ends with. */
    public record Replay(String program, List<String> options) {}

    /** Builds the solutions. The job gives them contest files, judges what they print, and saves the files that tell them apart. */
    public Job job(SparkCluster spark, CaseSource source, CaseLimit limit, Replay replay) throws IOException {
        SolutionSet solutionSet = SolutionSet.prepare(spark, this, source, limit);
        RunFilesSink rows = source instanceof InputSource ? RunFilesSink.OF_TESTED_INPUTS : RunFilesSink.OF_GENERATED;
        List<Sink<?>> sinks = List.of(rows, new ResultsSink(solutionSet, replay));
        // Each round brings its own judges, which know how many failures are still wanted.
        return new Job("stress", solutionSet.stress().settings(), source, Judges.NONE, sinks, new Rounds(solutionSet));
    }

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
