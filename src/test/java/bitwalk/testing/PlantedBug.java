package bitwalk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.judge.Attempt;
import bitwalk.judge.Checker;
import bitwalk.judge.SolutionRunner;
import bitwalk.judge.TestFile;
import bitwalk.problem.Problems;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import org.apache.commons.io.FileUtils;

/** Solutions of Hike with one classic mistake each. As a program, it takes the mistake's name. */
public enum PlantedBug implements SolutionRunner {
    NONE,
    DEPTH_CAP,
    SIGNED_BYTE,
    UNSIGNED_BYTE,
    VISITED_NOT_CLEARED,
    MISSED_ZERO_ANSWER,
    MISSED_FINAL_ZERO,
    THIRD_PIECE_STUCK;

    public static void main(String[] args) throws IOException {
        System.out.print(valueOf(args[0]).answer(new String(System.in.readAllBytes(), UTF_8)));
    }

    /** The shell command that runs this as a program. */
    public String command() {
        return "'" + Child.JAVA + "' -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp '" + classesOf(PlantedBug.class) + ":"
                + classesOf(Problems.class) + "' " + PlantedBug.class.getName() + " " + name();
    }

    @Override
    public Attempt attempt(TestFile test) throws IOException {
        String output = answer(new String(test.input(), UTF_8));
        return new Attempt(output, new byte[0], Checker.PLAIN.judge(output, test), 0);
    }

    private String answer(String file) {
        java.util.StringTokenizer tokens = new java.util.StringTokenizer(file);
        StringBuilder out = new StringBuilder();
        BitSet visited = new BitSet();
        for (int n = next(tokens); n != 0; n = next(tokens)) {
            int[] start = {next(tokens) - 1, next(tokens) - 1, next(tokens) - 1, 0};
            char[][] colours = new char[n][n];
            for (int i = 0; i < n * n; i++) {
                colours[i / n][i % n] = tokens.nextToken().charAt(0);
            }
            out.append(search(colours, start, this == VISITED_NOT_CLEARED ? visited : new BitSet()))
                    .append('\n');
        }
        return this == MISSED_FINAL_ZERO ? out + "0\n" : out.toString();
    }

    /** A state is three vertices and its distance. */
    private String search(char[][] colours, int[] start, BitSet visited) {
        Queue<int[]> queue = new ArrayDeque<>();
        for (queue.add(start); !queue.isEmpty(); ) {
            int[] at = queue.remove();
            if (at[0] == at[1] && at[1] == at[2] && (at[3] > 0 || this != MISSED_ZERO_ANSWER)) {
                return Integer.toString(
                        this == SIGNED_BYTE ? (byte) at[3] : this == UNSIGNED_BYTE ? at[3] & 0xFF : at[3]);
            }
            for (int piece = 0;
                    piece < (this == THIRD_PIECE_STUCK ? 2 : 3) && (this != DEPTH_CAP || at[3] < 100);
                    piece++) {
                for (int to = 0; to < colours.length; to++) {
                    if (colours[at[piece]][to] == colours[at[(piece + 1) % 3]][at[(piece + 2) % 3]]) {
                        int[] next = at.clone();
                        next[piece] = to;
                        next[3]++;
                        int index = (next[0] * 64 + next[1]) * 64 + next[2];
                        if (!visited.get(index)) {
                            visited.set(index);
                            queue.add(next);
                        }
                    }
                }
            }
        }
        return "impossible";
    }

    private static int next(java.util.StringTokenizer tokens) {
        return Integer.parseInt(tokens.nextToken());
    }

    private static String classesOf(Class<?> type) {
        return FileUtils.toFile(type.getProtectionDomain().getCodeSource().getLocation())
                .getPath();
    }
}
