package bitwalk.judge.solution;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.solve.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
    private static final List<String> FOLDERS = List.of(
            "none",
            "accepted",
            "partially_accepted",
            "wrong_answer",
            "time_limit_exceeded",
            "run_time_error",
            "rejected",
            "brute_force");

    @ParameterizedTest
    @CsvSource({
        "true, AC, none accepted",
        "true, AC WA, partially_accepted wrong_answer rejected",
        "true, OLE, wrong_answer rejected",
        "true, AC TLE, partially_accepted time_limit_exceeded rejected brute_force",
        "true, WA TLE, time_limit_exceeded rejected",
        "true, MLE, run_time_error rejected brute_force",
        "true, TLE RE, run_time_error rejected brute_force",
        "true, WA RE, run_time_error rejected",
        "false, TLE, time_limit_exceeded rejected brute_force",
        "false, WA TLE, rejected",
        "false, TLE RE, rejected brute_force"
    })
    void verdictsMeetExactlyTheseExpectations(boolean legacy, String verdicts, String met) {
        assertThat(FOLDERS)
                .filteredOn(folder -> {
                    Expectation expected = Expectation.of(
                            folder,
                            Stream.ofNullable(Expectation.ruleOf(folder, legacy))
                                    .toList());
                    return expected.isMetBy(
                            Stream.of(verdicts.split(" "))
                                    .flatMap(verdict -> expected.sightings("a.in", Verdict.valueOf(verdict)).stream())
                                    .collect(Collectors.toSet()),
                            false);
                })
                .containsExactly(met.split(" "));
    }
}
