package bitwalk.problem.puzzle;

import bitwalk.problem.Aim;
import bitwalk.problem.BoundedSearch;
import bitwalk.problem.Case;
import bitwalk.problem.Census;
import bitwalk.problem.Depths;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.Solver;
import bitwalk.problem.puzzle.generate.PuzzleAim;
import bitwalk.problem.puzzle.generate.PuzzleCensus;
import bitwalk.problem.puzzle.generate.PuzzleProfiles;
import bitwalk.problem.puzzle.generate.PuzzleSimplifications;
import bitwalk.problem.puzzle.model.PuzzleCase;
import bitwalk.problem.puzzle.search.DistanceSweep;
import bitwalk.problem.puzzle.search.LargeSearches;
import bitwalk.problem.puzzle.search.PuzzleSolver;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** 8 Puzzle on Graph (AtCoder Beginner Contest 224, problem D), on 2 to 16 vertices. */
public final class Puzzle implements Problem {
    @Override
    public String name() {
        return "puzzle";
    }

    @Override
    public String impossibleText() {
        return "-1";
    }

    @Override
    public Format format() {
        return new PuzzleFormat();
    }

    @Override
    public Solver solver(Budget budget) {
        return new PuzzleSolver(budget);
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return new PuzzleReference(budget);
    }

    @Override
    public Stream<Case> simplifications(Case posed, Budget budget) {
        return new PuzzleSimplifications((PuzzleCase) posed).all(budget);
    }

    @Override
    public Depths depths(Case posed, Budget budget) {
        return DistanceSweep.of(((PuzzleCase) posed).graph(), budget);
    }

    @Override
    public boolean dividesSearches() {
        return true;
    }

    @Override
    public BoundedSearch boundedSearch(Case posed, Budget budget) {
        return LargeSearches.bounded((PuzzleCase) posed, move -> move, budget);
    }

    @Override
    public List<Profile> profiles() {
        return PuzzleProfiles.ALL;
    }

    @Override
    public Optional<Aim> aim() {
        return Optional.of(new PuzzleAim());
    }

    @Override
    public Optional<Census> census() {
        return Optional.of(new PuzzleCensus(this::solver));
    }
}
