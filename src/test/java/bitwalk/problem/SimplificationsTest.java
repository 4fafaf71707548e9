package bitwalk.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bitwalk.search.Budget;
import bitwalk.search.TooLargeException;
import bitwalk.testing.Cases;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimplificationsTest {
    /** These cases are impossible without a search, so only the tables of depths need memory. */
    @ParameterizedTest
    @CsvSource({"hike, closed, 20", "puzzle, impossible, 9"})
    void aTinyBudgetRefusesTheTablesOfDepths(String problem, String profile, int vertices) {
        assertRefused(problem, Cases.recipe(problem, profile, vertices, 0).make(0));
    }

    @ParameterizedTest
    @CsvSource({"hike, deep, 50", "puzzle, solvable, 10"})
    void aTinyBudgetRefusesTheSearchForAPath(String problem, String profile, int vertices) {
        assertRefused(problem, Cases.recipe(problem, profile, vertices, 0).make(0));
    }

    @ParameterizedTest
    @CsvSource({"hike, small", "puzzle, solvable"})
    void aBudgetThatSufficesChangesNothingAndKeepsNoCharge(String problem, String profile) {
        Case posed = Cases.recipe(problem, profile, Profile.ANY_SIZE, 0).make(0);
        Budget budget = new Budget(4 << 20);
        assertThat(fingerprints(problem, posed, budget))
                .isNotEmpty()
                .isEqualTo(fingerprints(problem, posed, Cases.ample()));
        assertThat(budget.memory().allocate((4 << 20) / Long.BYTES)).isNotEmpty();
    }

    private static void assertRefused(String problem, Case posed) {
        assertThatThrownBy(() -> fingerprints(problem, posed, new Budget(16))).isInstanceOf(TooLargeException.class);
    }

    private static List<Long> fingerprints(String problem, Case posed, Budget budget) {
        return Problems.named(problem)
                .simplifications(posed, budget)
                .map(Case::fingerprint)
                .toList();
    }
}
