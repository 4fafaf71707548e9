package bitwalk.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.input.CaseReader;
import bitwalk.input.Entry;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.Recipe;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.testing.Cases;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to read a case, to solve it, and to make its graph's table of depths. Run with {@code scripts/benchmark jmh}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class CaseBenchmark {
    /** Too many for the processor to learn their branches. */
    private static final int CASES = 2000;

    @Param({
        "puzzle:random",
        "puzzle:sparse",
        "puzzle:ring",
        "puzzle:grid",
        "puzzle:deep",
        "hike:random",
        "hike:closed",
        "hike:deep"
    })
    public String workload;

    private final CaseReader reader = new CaseReader(ReadOptions.DEFAULT);
    private List<Case> cases;
    private byte[] file;
    private Problem problem;
    private Solver solver;
    private int next;

    @Setup
    public void makeCases() {
        String[] names = workload.split(":", -1);
        Recipe recipe = Cases.recipe(names[0], names[1], Profile.ANY_SIZE, 0);
        cases = IntStream.range(0, CASES).mapToObj(recipe::make).toList();
        file = recipe.problem().format().write(cases).getBytes(UTF_8);
        problem = recipe.problem();
        solver = problem.solver(Cases.ample());
    }

    @Benchmark
    @OperationsPerInvocation(CASES)
    public long read() throws IOException {
        reader.open(Text.of(file));
        long vertices = 0;
        for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
            vertices += entry.value().vertices();
        }
        return vertices;
    }

    @Benchmark
    public SearchResult solve() {
        return solver.solve(nextCase(), false);
    }

    @Benchmark
    public Depths depths() {
        return problem.depths(nextCase(), Cases.ample());
    }

    private Case nextCase() {
        next = (next + 1) % CASES;
        return cases.get(next);
    }
}
