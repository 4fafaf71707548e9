package bitwalk.judge;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.problem.Case;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Recipe;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.problem.board.model.BoardCase;
import bitwalk.search.TooLargeException;
import bitwalk.solve.CaseSolver;
import bitwalk.solve.Verdict;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Faults are planted in a solver of boards, and the self-test must find each without the reference's answer. */
class CrossChecksTest {
    private static final Recipe BOARDS = Cases.recipe("board", "solvable", 9, 5);

    enum PlantedFault {
        NONE,
        HEURISTIC_ONE_TOO_HIGH,
        DETOUR,
        SHORTER_WITHOUT_PATH,
        PATH_CUT_SHORT,
        GIVES_UP
    }

    @ParameterizedTest
    @EnumSource(PlantedFault.class)
    void eachFaultIsCaught(PlantedFault fault) throws IOException {
        Problem flawed = flawed(fault);
        ReferenceRunner runner =
                new ReferenceRunner(CaseSolver.tuned(Cases.ample()), CaseSolver.reference(Cases.ample()));
        boolean caught = false;
        for (int index = 0; index < 40 && !caught; index++) {
            Case posed = BOARDS.make(index);
            String answer = flawed.answerText(solve(fault, (BoardCase) posed, false));
            Attempt attempt =
                    runner.attempt(new TestFile(new byte[0], flawed, List.of(posed), List.of(answer), Checker.PLAIN));
            assertThat(attempt.unproved()).isOne();
            caught = attempt.verdict() == Verdict.WA;
        }
        assertThat(caught).isEqualTo(fault != PlantedFault.NONE);
    }

    /** Its reference knows only that a board is solvable, as it does of a random 15-puzzle. */
    private static Problem flawed(PlantedFault fault) {
        Solver tuned = (posed, withPath) -> solve(fault, (BoardCase) posed, withPath);
        Solver reference = (posed, withPath) -> {
            throw new TooLargeException.OutOfReach(0, true);
        };
        return (Problem) Proxy.newProxyInstance(
                Problem.class.getClassLoader(),
                new Class<?>[] {Problem.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "solver" -> tuned;
                    case "referenceSolver" -> reference;
                    default -> method.invoke(BOARDS.problem(), arguments);
                });
    }

    /** IDA*, whose bound grows by two, as ours does. */
    private static SearchResult solve(PlantedFault fault, BoardCase board, boolean withPath) {
        List<Move> path = new ArrayList<>();
        int bound = board.manhattanDistance();
        while (!search(fault, board, bound, path)) {
            bound += 2;
        }
        if (fault == PlantedFault.DETOUR && board.tileOn(0) == 5) {
            Move first = path.get(0);
            path.addAll(0, List.of(first, new Move(first.piece(), board.cellOf(first.piece()) + 1)));
        }
        int moves = path.size() - (fault == PlantedFault.SHORTER_WITHOUT_PATH && !withPath && bound > 24 ? 2 : 0);
        return fault == PlantedFault.GIVES_UP && bound > 24
                ? SearchResult.impossible(0)
                : new SearchResult(
                        moves, 0, fault == PlantedFault.PATH_CUT_SHORT ? path.subList(0, Math.min(moves, 24)) : path);
    }

    private static boolean search(PlantedFault fault, BoardCase board, int left, List<Move> path) {
        int distance = board.manhattanDistance();
        if (distance == 0) {
            return true;
        }
        if (distance + (fault == PlantedFault.HEURISTIC_ONE_TOO_HIGH && board.tileOn(4) == 6 ? 1 : 0) > left) {
            return false;
        }
        for (int tile : board.movableTiles()) {
            if (path.isEmpty() || path.get(path.size() - 1).piece() != tile) {
                path.add(new Move(tile, board.cellOf(0) + 1));
                if (search(fault, board.slid(tile), left - 1, path)) {
                    return true;
                }
                path.remove(path.size() - 1);
            }
        }
        return false;
    }
}
