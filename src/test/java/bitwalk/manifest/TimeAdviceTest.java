package bitwalk.manifest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeAdviceTest {
    @ParameterizedTest
    @CsvSource({
        "3, , 100",
        "3, 2000, 100",
        "40, 2000, 200",
        "400, 2000, 2000",
        "400, 1500, 1200",
        "400, 900, 800",
        "400, 700, ",
        "1, 50, ",
        "2500, , 10000"
    })
    void theLimitLeavesRoomAndFailsTheSlow(long rightMs, Long slowMs, Long limitMs) {
        TimeAdvice advice = TimeAdvice.of(
                List.of(need("quick", 1), need("right", rightMs), need("quick too", 1)),
                slowMs == null ? List.of() : List.of(need("slower", 9 * slowMs), need("slow", slowMs)));
        assertThat(advice.limitMs()).isEqualTo(limitMs);
    }

    @Test
    void thereIsNoAdviceWithoutARightSolution() {
        assertThat(TimeAdvice.of(List.of(), List.of(need("slow", 5000)))).isNull();
    }

    private static TimeAdvice.Need need(String solution, long millis) {
        return new TimeAdvice.Need(solution, millis * 1_000_000);
    }
}
