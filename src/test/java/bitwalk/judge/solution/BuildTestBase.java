package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.process.Environment;
import bitwalk.storage.RefusedException;
import bitwalk.testing.Child;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;

abstract class BuildTestBase {
    /** A file name that a careless command would take for an option, several words, or a word to fill in. */
    static final String ODD = "-it's \"a\" $b {folder}";

    @TempDir
    Path folder;

    @Nullable
    String languagesFile;

    void write(String name, String text) throws IOException {
        Folder.write(folder.resolve("solutions"), name, text);
    }

    Build builder() throws IOException {
        return new Build(Languages.load(languagesFile), Environment.SMALL.variables(List.of()), sandboxed());
    }

    boolean sandboxed() {
        return false;
    }

    List<SolutionSource> submissions() throws IOException {
        return SolutionSources.find(
                        List.of(folder + "/solutions"),
                        Languages.load(languagesFile),
                        null,
                        List.of(),
                        archive -> archive)
                .all();
    }

    /** What the solutions print, once their build has been moved elsewhere. */
    List<String> outputs() throws Exception {
        Map<String, String> before = Folder.contents(folder.resolve("solutions"));
        Path moved = folder.resolve("moved " + ODD);
        List<Build.Result> results;
        try (Build build = builder()) {
            results = build.all(submissions());
            Child.run(folder, Map.of(), "cp", "-R", results.get(0).folder().getParent(), moved)
                    .expect(0);
        }
        assertThat(results.get(0).folder().getParent()).doesNotExist();
        assertThat(Folder.contents(folder.resolve("solutions"))).isEqualTo(before);
        List<String> outputs = new ArrayList<>();
        for (Build.Result result : results) {
            if (result.failure() != null) {
                throw new AssertionError(result.failure().details().toString(), result.failure());
            }
            String command = SerializationUtils.clone(result.program())
                    .command(moved.resolve(result.folder().getFileName()));
            outputs.add(Child.run(folder, Map.of(), "sh", "-c", command)
                    .expect(0)
                    .out()
                    .strip());
        }
        return outputs;
    }

    /** The lines of the refusal to build. */
    String refusal() throws IOException {
        try (Build build = builder()) {
            RefusedException refusal = build.all(submissions()).get(0).failure();
            return refusal.getMessage() + "\n" + String.join("\n", refusal.details());
        }
    }
}
