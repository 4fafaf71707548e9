package bitwalk.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bitwalk.input.CaseReader;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.manifest.RunFiles;
import bitwalk.manifest.SavedFailure;
import bitwalk.problem.Case;
import bitwalk.problem.Drawing;
import bitwalk.problem.SearchResult;
import bitwalk.run.summary.Words;
import bitwalk.search.Budget;
import bitwalk.search.CaseLimit;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Result;
import bitwalk.solve.Verdict;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A saved stress failure as the template shows it. Long texts are cut, and only the first cases are drawn and solved.
 *
 * @param tested the solution that failed; null where the run names none
 * @param paths a line for each case, with one shortest sequence of moves
 */
record FailureCard(
        String name,
        Verdict verdict,
        @Nullable String tested,
        String size,
        @Nullable String detail,
        List<GraphPicture> pictures,
        List<GridPicture> boards,
        String input,
        String expected,
        String got,
        String paths) {
    private static final int MOST_BYTES = 1500;
    private static final int MOST_CASES = 3;
    private static final long SOLVER_BYTES = 128 << 20;
    private static final CaseLimit PATIENCE = new CaseLimit(2000L);

    static FailureCard of(Storage storage, RunFiles run, SavedFailure failure) throws IOException {
        Location folder = run.folder().child(RunFiles.FAILURES);
        Location input = folder.child(failure.name() + ".in");
        boolean skipCount = run.manifest().settings().path("skip_count").asBoolean();
        int skipLines = run.manifest().settings().path("skip_lines").asInt();
        List<Result> first = firstCases(
                storage, input, new ReadOptions(failure.problem(), false, skipCount, skipLines, false, true));
        List<Drawing> drawings = first.stream()
                .flatMap(result -> Stream.ofNullable(result.entry().value()))
                .filter(posed -> posed.vertices() <= GraphPicture.MOST_VERTICES)
                .map(Case::drawing)
                .toList();
        return new FailureCard(
                failure.name() + ".in",
                failure.verdict(),
                failure.solution() == null ? null : Printable.of(failure.solution()),
                Words.size(failure, skipCount),
                failure.detail() == null ? null : Printable.of(failure.detail()),
                only(Drawing.Graph.class, drawings).map(GraphPicture::of).toList(),
                only(Drawing.Grid.class, drawings).map(GridPicture::of).toList(),
                head(storage, input),
                head(storage, folder.child(failure.name() + ".ans")),
                head(storage, folder.child(failure.name() + ".got")),
                first.stream().map(FailureCard::pathOf).collect(Collectors.joining("\n")));
    }

    boolean hasBoards() {
        return !boards.isEmpty();
    }

    private static <D extends Drawing> Stream<D> only(Class<D> kind, List<Drawing> drawings) {
        return drawings.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static List<Result> firstCases(Storage storage, Location input, ReadOptions reading) throws IOException {
        List<Result> results = new ArrayList<>();
        if (!storage.exists(input)) {
            return results;
        }
        try (InputStream in = storage.open(input);
                Text text = Text.decode(in)) {
            CaseReader reader = new CaseReader(reading);
            reader.open(text);
            CaseSolver solver = CaseSolver.tuned(new Budget(SOLVER_BYTES, PATIENCE));
            for (Result result = solver.next(reader::next, true);
                    result != null;
                    result = results.size() < MOST_CASES ? solver.next(reader::next, true) : null) {
                results.add(result);
            }
        }
        return results;
    }

    private static String pathOf(Result result) {
        SearchResult solution = result.solution();
        if (solution == null) {
            return result.entry().value() != null
                    ? "(the search is too large for a report; solve --path gives it)"
                    : "(" + Printable.of(requireNonNull(result.fault()).cause()) + ")";
        }
        return !solution.isPossible()
                ? "(there is none)"
                : solution.moves() == 0 ? "(no move is needed)" : solution.pathText();
    }

    private static String head(Storage storage, Location file) throws IOException {
        if (!storage.exists(file)) {
            return "(the file is gone)";
        }
        try (InputStream in = storage.open(file)) {
            String text = new String(in.readNBytes(MOST_BYTES), UTF_8)
                    .lines()
                    .map(Printable::of)
                    .collect(Collectors.joining("\n"));
            return in.read() >= 0 ? text + "\n..." : text.isEmpty() ? "(nothing)" : text;
        }
    }

    /**
     * A board as the template draws it: its start, and beside it the goal. Each is a table of rows.
     *
     * @param rows of the start
     */
    record GridPicture(List<TileRow> rows, List<TileRow> goal) {
        record TileRow(List<Tile> cells) {}

        /** {@code kind} is a class of the style sheet: "empty", "home" or "away". */
        record Tile(String text, String kind) {}

        static GridPicture of(Drawing.Grid grid) {
            return new GridPicture(rowsOf(grid.start(), grid), rowsOf(grid.goal(), grid));
        }

        private static List<TileRow> rowsOf(List<Integer> tiles, Drawing.Grid grid) {
            int columns = grid.columns();
            return IntStream.range(0, tiles.size() / columns)
                    .mapToObj(row -> new TileRow(IntStream.range(row * columns, (row + 1) * columns)
                            .mapToObj(cell -> cell(tiles.get(cell), grid.goal().get(cell)))
                            .toList()))
                    .toList();
        }

        private static Tile cell(int tile, int wanted) {
            return tile == 0
                    ? new Tile("", "empty")
                    : new Tile(Integer.toString(tile), tile == wanted ? "home" : "away");
        }
    }
}
