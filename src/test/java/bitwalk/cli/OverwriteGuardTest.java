package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.run.rows.Column;
import bitwalk.testing.Cases;
import bitwalk.testing.FaultyFileSystem;
import bitwalk.testing.Folder;
import bitwalk.testing.Outcome;
import bitwalk.testing.StoreFileSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code check --update} and {@code regenerate} replace, and what stops them. */
class OverwriteGuardTest extends RunTestBase {
    private static final String THREE_MOVES = "1 2 3 0 5 6 4 7 8";

    /** Boards that are 1, 2, 3 and 4 moves from a goal that bitwalk can't guess. */
    private static final List<String> OWN_GOAL =
            List.of("2 1 3 4 5 0 7 8 6", "2 1 0 4 5 3 7 8 6", "2 0 1 4 5 3 7 8 6", "0 2 1 4 5 3 7 8 6");

    /** Likewise for the goal with the empty cell first. */
    private static final List<String> EMPTY_FIRST =
            List.of("3 1 2 0 4 5 6 7 8", "3 1 2 4 0 5 6 7 8", "3 1 2 4 5 0 6 7 8", "3 1 2 4 5 8 6 7 0");

    private Path fresh() {
        return folder.resolve("new.jsonl");
    }

    private Outcome regenerate(String rows, Object... options) throws IOException {
        return bitwalk("regenerate", write("t.jsonl", rows), fresh(), "--problem", "board", List.of(options));
    }

    private static String row(String board, String more) {
        return "{\"input\": \"" + board + "\"" + more + "}\n";
    }

    private void writeTests(List<String> boards) throws IOException {
        for (int i = 1; i <= boards.size(); i++) {
            write(i + ".in", boards.get(i - 1) + "\n");
            write(i + ".ans", i + "\n");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "right right",
                "4 7 8",
                "3 4 7 8",
                "[4, 7, 8]",
                "4,7,8",
                "DRR",
                "down",
                "\u2193\u2192\u2192",
                "out/1.txt"
            })
    void textThatIsNoAnswerStopsEveryWrite(String stored) throws IOException {
        String rows = row(THREE_MOVES, ", \"output\": \"" + stored + "\"") + row(THREE_MOVES, ", \"output\": \"8\"");
        assertThat(regenerate(rows, "--goal", "usual").expect(1).out()).contains("t.jsonl#1 holds moves or other text");
        assertThat(fresh()).doesNotExist();

        Files.delete(set.resolve("t.jsonl"));
        write("a.in", THREE_MOVES);
        write("a.ans", stored);
        write("b.in", THREE_MOVES);
        Map<String, String> before = Folder.contents(set);
        bitwalk("check", set, "--update", "--problem", "board").expect(1);
        assertThat(Folder.contents(set)).isEqualTo(before);
    }

    @Test
    void staleNumbersBlanksAndPlaceholdersAreReplaced() throws IOException {
        List<String> stored = List.of("9", "-1", "impossible", "", " ", "N/A", "TODO", "?", "None", "3\\n5\\n");
        regenerate(stored.stream()
                        .map(text -> row(THREE_MOVES, ", \"output\": \"" + text + "\""))
                        .collect(Collectors.joining()))
                .expect(0);
        assertThat(Files.readAllLines(fresh()))
                .hasSameSizeAs(stored)
                .allMatch(line -> line.endsWith("\"output\": \"3\"}"));
    }

    @Test
    void aListOfMovesIsKept() throws IOException {
        String rows = row(THREE_MOVES, ", \"output\": [4, 7, 8]") + row("1 2 3 0", ", \"output\": []")
                + "{\"input\": [\"" + THREE_MOVES + "\"], \"output\": [4, 7, 8]}\n";
        regenerate(rows).expect(1);
        assertThat(fresh()).hasContent(rows);
    }

    @Test
    void aProgramIsNeverReplaced() throws IOException {
        String program = "\u007fELF\2\1\1\0\0\0";
        for (String name : List.of("a", "b", "c")) {
            write(name + ".in", Cases.PUZZLE);
            write(name + ".out", name.equals("b") ? "7\n" : program);
        }
        assertThat(bitwalk("check", set, "--update").expect(1).out())
                .contains("1 file with a case or no text", "  c.out");
        assertThat(Folder.contents(set))
                .containsAllEntriesOf(Map.of("a.out", program, "a.in.ans", "2\n", "b.out", "2\n", "c.out", program));
    }

    @Test
    void pathsReplaceOnlyPaths() throws IOException {
        for (String other : List.of("\"tests/001.in\"", "17", "\"4 7 8\"", "[\"a\"]")) {
            assertThat(regenerate(row(THREE_MOVES, ", \"path\": " + other), "--path")
                            .expect(2)
                            .err())
                    .contains("column 'path'");
        }
        assertThat(regenerate(row(THREE_MOVES, ""), "--path", "--output-column", "Path")
                        .expect(2)
                        .err())
                .contains("the answers need another");
        assertThat(fresh()).doesNotExist();

        regenerate(row(THREE_MOVES, ", \"path\": \"4:4 7:7\"") + row("2 1 3 0", ", \"path\": \"-1\""), "--letters")
                .expect(0);
        assertThat(Files.readString(fresh())).contains("\"path\": \"DRR\"", "\"path\": \"-1\"");
    }

    @Test
    void lengthsOfAnUnknownGoalStayUntilTheGoalIsStated() throws IOException {
        writeTests(OWN_GOAL);
        Map<String, String> before = Folder.contents(set);
        assertThat(bitwalk("check", set, "--update", "--problem", "board")
                        .expect(1)
                        .out())
                .contains("4 of 4 stored lengths", "--goal usual");
        assertThat(Folder.contents(set)).isEqualTo(before);

        bitwalk("check", set, "--update", "--problem", "board", "--goal", "usual")
                .expect(0);
        assertThat(set.resolve("1.ans")).hasContent("-1");
        assertThat(table(Column.PROBLEM)).containsOnly("board");
    }

    @Test
    void onlyMissingSamplesTheAnswersThatItLeaves() throws IOException {
        writeTests(EMPTY_FIRST);
        write("4.ans", " \r\n");
        Object[] fill = {"check", set, "--update", "--only-missing", "--problem", "board"};
        assertThat(bitwalk(fill).expect(1).out()).contains("--empty-first");
        assertThat(set.resolve("4.ans")).hasContent(" \r\n");

        bitwalk(List.of(fill), "--empty-first").expect(0);
        assertThat(set.resolve("4.ans")).hasContent("4");
        assertThat(table(Column.SOURCE)).containsExactly("4.in");
    }

    @Test
    void onlyMissingSamplesATableToo() throws IOException {
        String rows = IntStream.range(0, 4)
                .mapToObj(i -> row(OWN_GOAL.get(i), i == 0 ? "" : ", \"output\": " + (i + 1)))
                .collect(Collectors.joining());
        assertThat(regenerate(rows, "--only-missing").expect(1).out()).contains("3 of 3 stored lengths");
        assertThat(fresh()).doesNotExist();

        regenerate(rows, "--only-missing", "--goal", "2 1 3 4 5 6 7 8 0").expect(0);
        assertThat(Files.readAllLines(fresh()).get(0)).endsWith("\"output\":1}");
    }

    @ParameterizedTest
    @CsvSource({"text, ''", "text, data", "parquet, ''", "parquet, *.parquet"})
    void aRunBringsItsOwnProblemAndGoal(String format, String part) throws IOException {
        Cli.run("generate", "board", "--goal", "spiral", "--count", 9, "--format", format, "-o", set)
                .expect(0);
        for (List<String> options : List.of(List.<String>of(), List.of("--problem", "board"))) {
            bitwalk("check", set.resolve(part), options).expect(0);
            assertThat(table(Column.PROBLEM, Column.VERDICT)).hasSize(9).containsOnly("board-spiral AC");
        }
        bitwalk("check", set.resolve(part), "--problem", "board", "--goal", "usual")
                .expect(1);
        Path other = Folder.write(folder, "other.in", THREE_MOVES);
        assertThat(bitwalk("solve", set.resolve(part), other, "--problem", "board")
                        .expect(2)
                        .err())
                .contains("--problem board-spiral");
    }

    @Test
    void whatStandsAtNewAfterAKillIsClearedOnlyIfItIsOurs() throws IOException {
        write("a.jsonl", row(THREE_MOVES, ", \"output\": 7"));
        write("b.jsonl", row(THREE_MOVES, ", \"output\": 7"));
        Path target = folder.resolve("new");
        Object[] command = {
            "regenerate",
            set,
            "gs:" + target,
            "--problem",
            "board",
            "--goal",
            "usual",
            "--break-lock",
            StoreFileSystem.options("gs")
        };
        for (boolean replaced : List.of(true, false)) {
            AtomicBoolean dead = new AtomicBoolean();
            FaultyFileSystem.setHook((operation, path) -> {
                if (dead.get() || (operation.equals("delete") && path.endsWith("/copying") && !dead.getAndSet(true))) {
                    throw new IOException("killed");
                }
            });
            try {
                bitwalk(command).expect(3);
            } finally {
                FaultyFileSystem.reset();
            }
            Files.delete(folder.resolve(".new.bitwalk-lock"));
            Files.delete(target.resolve("b.jsonl"));
            if (replaced) {
                Files.copy(set.resolve("a.jsonl"), target.resolve("a.jsonl"), StandardCopyOption.REPLACE_EXISTING);
                assertThat(bitwalk(command).expect(2).err()).contains("replaces no data set");
                assertThat(target.resolve("a.jsonl")).hasSameBinaryContentAs(set.resolve("a.jsonl"));
                Files.delete(target.resolve("a.jsonl"));
            }
        }
        bitwalk(command).expect(0);
        assertThat(Folder.contents(target).values()).hasSize(2).containsOnly(row(THREE_MOVES, ", \"output\": 3"));
    }

    @Test
    void anUnfinishedRunIsNotClearedWithTheUsersFilesInIt() throws IOException {
        write("a.in", Cases.PUZZLE);
        Folder.write(run, "_UNFINISHED", "");
        Path notes = Folder.write(run, "notes.txt", "mine");
        Cli.run("solve", set, "-o", "gs:" + run, StoreFileSystem.options("gs")).expect(2);
        assertThat(notes).hasContent("mine");
    }
}
