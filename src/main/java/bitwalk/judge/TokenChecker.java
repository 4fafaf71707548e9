package bitwalk.judge;

import bitwalk.problem.Case;
import bitwalk.problem.Problem;
import java.util.List;

/** Token i of the output is the answer of case i, whatever the layout. */
public record TokenChecker(Spelling spelling) implements Checker {
    public static final TokenChecker EXACT = new TokenChecker(Spelling.EXACT);

    @Override
    public List<Judgement> judge(Attempt attempt, Problem problem, List<Case> cases, List<String> expected) {
        return Printout.judge(attempt, expected, spelling, (index, got, tokens) -> null);
    }
}
