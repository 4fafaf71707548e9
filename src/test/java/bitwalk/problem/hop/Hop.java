package bitwalk.problem.hop;

import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Drawing;
import bitwalk.problem.Format;
import bitwalk.problem.Move;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.SearchResult;
import bitwalk.problem.Solver;
import bitwalk.search.Budget;
import bitwalk.text.BadInputException;
import bitwalk.text.Fault;
import bitwalk.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A toy third problem, which lives in the tests to show that a problem is one package and one line of registration. A
 * case {@code N hop K from V} has a piece on vertex V of a ring of N, which hops K forward until it is on vertex 1.
 */
public final class Hop implements Problem, Format {
    @Override
    public String name() {
        return "hop";
    }

    @Override
    public String impossibleText() {
        return "never";
    }

    @Override
    public Format format() {
        return this;
    }

    @Override
    public Solver solver(Budget budget) {
        return (posed, withPath) -> ((Ring) posed).solve(withPath);
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return (posed, withPath) -> {
            Ring ring = (Ring) posed;
            int moves = IntStream.range(0, ring.vertices)
                    .filter(hops -> (ring.start + hops * ring.hop) % ring.vertices == 0)
                    .findFirst()
                    .orElse(-1);
            return new SearchResult(moves, 0, List.of());
        };
    }

    @Override
    public Stream<Case> simplifications(Case posed, Budget budget) {
        return ((Ring) posed).simplifications();
    }

    @Override
    public Depths depths(Case posed, Budget budget) {
        return ((Ring) posed).depths();
    }

    @Override
    public List<Profile> profiles() {
        return List.of(new Profile("random", "any ring", 1, Profile.sizes(1, 20), (dice, size) -> {
            int n = size == Profile.ANY_SIZE ? dice.between(1, 20) : size;
            return new Ring(n, dice.between(1, n), dice.below(n));
        }));
    }

    @Override
    public int affinity(int numbersOnFirstLine) {
        return -1;
    }

    @Override
    public Case read(TokenReader tokens) throws IOException, BadInputException {
        int n = tokens.number("the number of vertices");
        expect(tokens, "hop");
        int hop = tokens.vertex("the length of a hop", n) + 1;
        expect(tokens, "from");
        int start = tokens.vertex("a vertex", n);
        return tokens.hasFlaw() ? null : new Ring(n, hop, start);
    }

    private static void expect(TokenReader tokens, String word) throws IOException, BadInputException {
        if (!tokens.hasMoreOnLine() || !tokens.word().equals(word)) {
            throw new BadInputException(Fault.invalid(tokens.line(), "expected '" + word + "'"));
        }
    }

    private record Ring(int vertices, int hop, int start) implements Case {
        SearchResult solve(boolean withPath) {
            List<Move> path = new ArrayList<>();
            for (int at = start; at != 0; ) {
                if (path.size() == vertices) {
                    return SearchResult.impossible(vertices);
                }
                at = (at + hop) % vertices;
                path.add(new Move(1, at + 1));
            }
            return new SearchResult(path.size(), path.size(), withPath ? path : List.of());
        }

        @Override
        public long fingerprint() {
            return (vertices * 1000L + hop) * 1000 + start;
        }

        @Override
        public long effort() {
            return 1;
        }

        @Override
        public void write(StringBuilder text) {
            text.append(vertices + " hop " + hop + " from " + (start + 1) + "\n");
        }

        @Override
        public String whyIllegal(Move move) {
            int to = (start + hop) % vertices + 1;
            return move.equals(new Move(1, to)) ? null : "the only piece must hop to " + to;
        }

        @Override
        public Case after(Move move) {
            return new Ring(vertices, hop, move.vertex() - 1);
        }

        @Override
        public boolean isAtGoal() {
            return start == 0;
        }

        Stream<Case> simplifications() {
            return IntStream.range(1, vertices).mapToObj(n -> new Ring(n, Math.min(hop, n), Math.min(start, n - 1)));
        }

        Depths depths() {
            List<Long> counts = new ArrayList<>(List.of(1L));
            int farthest = 0;
            while (Math.floorMod(farthest - hop, vertices) != 0) {
                farthest = Math.floorMod(farthest - hop, vertices);
                counts.add(1L);
            }
            return new Depths(counts, new Ring(vertices, hop, farthest));
        }

        @Override
        public Drawing drawing() {
            return new Drawing.Graph(
                    vertices,
                    IntStream.range(0, vertices)
                            .mapToObj(from -> new Drawing.Edge(from + 1, (from + hop) % vertices + 1, "", true))
                            .toList(),
                    List.of(start + 1));
        }
    }
}
