package bitwalk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.problem.Problems;
import bitwalk.problem.Recipe;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Sizes;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/** Short ways to make, read and solve cases in tests. */
public final class Cases {
    /** Two Hike cases, whose answers are {@link #HIKE_ANSWERS}. */
    public static final String HIKE = "3 1 2 3\nr g b\ng g b\nb b b\n2 1 2 2\nx y\ny z\n0\n";

    public static final String HIKE_ANSWERS = "2\nimpossible\n";

    /** A puzzle that takes two moves. */
    public static final String PUZZLE = "3\n1 2\n2 9\n1 9\n2 9 3 4 5 6 7 8\n";

    /** A 15-puzzle that takes one move. */
    public static final String NEAR_BOARD = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n";

    /** A 15-puzzle that is turned half around, and takes seconds. */
    public static final String FAR_BOARD = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1\n";

    /** A 6 by 6 board that no search finishes. */
    public static final String ENDLESS_BOARD =
            "0 35 34 33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1\n";

    private Cases() {}

    public static Budget ample() {
        return new Budget(1L << 30);
    }

    public static Recipe recipe(String problem, String profile, int vertices, long seed) {
        return new Recipe(
                Problems.named(problem), profile.isEmpty() ? List.of() : List.of(profile), Sizes.of(vertices), seed);
    }

    /** A contest file with the first cases of a recipe. */
    public static String file(Recipe recipe, int count) {
        return recipe.problem()
                .format()
                .write(IntStream.range(0, count).mapToObj(recipe::make).toList());
    }

    public static List<Entry> read(InputStream in, ReadOptions options) throws IOException {
        CaseReader reader = new CaseReader(options);
        reader.open(Text.decode(in));
        List<Entry> entries = new ArrayList<>();
        for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
            entries.add(entry);
        }
        return entries;
    }

    public static List<Entry> read(String text, ReadOptions options) throws IOException {
        return read(new ByteArrayInputStream(text.getBytes(UTF_8)), options);
    }

    /** Asserts the reference's answer, and a path of that length that obeys the rules. */
    public static void assertSolves(Solver tuned, Solver reference, Case posed) {
        StringBuilder text = new StringBuilder();
        posed.write(text);
        SearchResult solution = tuned.solve(posed, true);
        assertThat(solution.moves())
                .as("moves for%n%s", text)
                .isEqualTo(reference.solve(posed, false).moves())
                .isEqualTo(tuned.solve(posed, false).moves());
        assertThat(solution.path()).hasSize(Math.max(0, solution.moves()));
        assertThat(posed.isSolvedBy(solution.path()))
                .as("the path of%n%s", text)
                .isEqualTo(solution.isPossible());
    }

    public static byte[] gzip(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
