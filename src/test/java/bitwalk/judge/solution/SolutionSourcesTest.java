package bitwalk.judge.solution;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.storage.RefusedException;
import bitwalk.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolutionSourcesTest {
    @TempDir
    Path folder;

    @Test
    void aPackageGivesItsSubmissionsAndEachWayToThemTheSameNames() throws IOException {
        write(
                "p/input_validators/v.py p/submissions/accepted/a10.cpp p/submissions/accepted/a2.py p/submissions/other/o.c");
        write("p/submissions/wrong_answer/multi/main.py p/submissions/wrong_answer/multi/lib/x.py");
        List<String> all = List.of(
                "accepted/a2.py accepted",
                "accepted/a10.cpp accepted",
                "other/o.c none",
                "wrong_answer/multi wrong_answer");
        for (String path : List.of(".", "p", "p/submissions", "p/submissions/accepted/..")) {
            assertThat(names(path)).isEqualTo(all);
        }
        assertThat(names("p/submissions/accepted/.")).isEqualTo(all.subList(0, 2));
        assertThat(names("p/submissions/accepted/a2.py", "p")).isEqualTo(all);
        assertThat(names("p/submissions/wrong_answer/multi")).isEqualTo(all.subList(3, 4));
    }

    @Test
    void namesThatAreAlikeGrowUntilTheyDiffer() throws IOException {
        write("x/v/a.c y/v/a.c z/a.c z/b.c");
        assertThat(names("x/v/a.c", "y/v", "z"))
                .containsExactly("x/v/a.c none", "y/v/a.c none", "z/a.c none", "b.c none");
    }

    @Test
    void whatIsNoSolutionIsNamed() throws IOException {
        write("s/a.c s/.b.c s/README.md s/accepted/empty/notes.txt elsewhere.txt");
        assertThat(folder.resolve("s/README.md").toFile().setExecutable(true)).isTrue();
        assertThat(Folder.write(folder, "s/script", "#!/bin/sh\n").toFile().setExecutable(true))
                .isTrue();
        Files.createSymbolicLink(folder.resolve("s/link.cc"), folder.resolve("elsewhere.txt"));
        Files.createSymbolicLink(folder.resolve("s/gone.c"), folder.resolve("gone"));
        Files.createSymbolicLink(folder.resolve("s/loop"), folder.resolve("s"));
        assertThat(names("s")).containsExactly("a.c none", "link.cc none", "script none");
        assertThat(find("s").skipped().stream()
                        .map(line -> line.substring((folder + "/s/").length(), line.indexOf(": "))))
                .containsExactly(".b.c", "README.md", "accepted/empty", "gone.c", "loop");
    }

    @Test
    void aPathWithoutASolutionIsRefused() throws IOException {
        write("s/a.md");
        // Some file systems call every file executable.
        assertThat(folder.resolve("s/a.md").toFile().setExecutable(true)).isTrue();
        Map.of("none.c", "no such file", "s", "holds no executable", "s/a.md", "other languages go in")
                .forEach((path, message) -> assertThatThrownBy(() -> find(path))
                        .isInstanceOf(RefusedException.class)
                        .hasMessageContainingAll("--solution " + folder.resolve(path), message));
    }

    private void write(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            Folder.write(folder, name, "text");
        }
    }

    private SolutionSources find(String... paths) throws IOException {
        return SolutionSources.find(
                Stream.of(paths).map(path -> folder + "/" + path).toList(),
                Languages.load(null),
                null,
                List.of(),
                archive -> archive);
    }

    private List<String> names(String... paths) throws IOException {
        return find(paths).all().stream()
                .map(one -> one.name() + " " + requireNonNullElse(one.expected().name(), "none"))
                .toList();
    }
}
