package bitwalk.problem.hike;

import bitwalk.problem.Aim;
import bitwalk.problem.Case;
import bitwalk.problem.Depths;
import bitwalk.problem.Format;
import bitwalk.problem.Problem;
import bitwalk.problem.Profile;
import bitwalk.problem.Solver;
import bitwalk.problem.hike.generate.HikeAim;
import bitwalk.problem.hike.generate.HikeProfiles;
import bitwalk.problem.hike.generate.HikeSimplifications;
import bitwalk.problem.hike.model.ColourMatrix;
import bitwalk.problem.hike.model.HikeCase;
import bitwalk.problem.hike.search.HikeSolver;
import bitwalk.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Hike on a Graph (University of Ulm Local Contest 2000). */
public final class Hike implements Problem {
    @Override
    public String name() {
        return "hike";
    }

    @Override
    public String impossibleText() {
        return "impossible";
    }

    @Override
    public Format format() {
        return HikeFormat.INSTANCE;
    }

    @Override
    public Solver solver(Budget budget) {
        return new HikeSolver(budget);
    }

    @Override
    public Solver referenceSolver(Budget budget) {
        return new HikeReference(budget);
    }

    @Override
    public Stream<Case> simplifications(Case posed, Budget budget) {
        return new HikeSimplifications((HikeCase) posed, budget.lend()).all();
    }

    @Override
    public Depths depths(Case posed, Budget budget) {
        return new HikeSolver(budget).depths(((HikeCase) posed).matrix());
    }

    @Override
    public void prepareFingerprints(List<Case> cases) {
        IntFunction<ColourMatrix> matrix = index -> ((HikeCase) cases.get(index)).matrix();
        for (int i = 0; i + 4 <= cases.size(); i += 4) {
            ColourMatrix.hashTogether(matrix.apply(i), matrix.apply(i + 1), matrix.apply(i + 2), matrix.apply(i + 3));
        }
    }

    @Override
    public List<Profile> profiles() {
        return HikeProfiles.ALL;
    }

    @Override
    public Optional<Aim> aim() {
        return Optional.of(new HikeAim());
    }
}
