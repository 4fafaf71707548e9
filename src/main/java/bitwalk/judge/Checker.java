package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.io.Serializable;
import java.util.List;

/** Judges what a solution printed for a contest file. */
public interface Checker extends Serializable {
    /** A judgement for each of our answers, which are those of {@code cases}. Surplus output counts against the last. */
    List<Judgement> judge(Attempt attempt, Problem problem, List<Case> cases, List<String> expected);
}
