package bitwalk.manifest;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A time limit that the right solutions pass with room, and the slow ones don't.
 *
 * @param limitMs null if the slow ones are too close to the right ones
 * @param right the slowest of the solutions that are not meant to be slow
 * @param slow the quickest of the slow ones, whose time is only a lower bound if it was stopped; null if there is none
 */
public record TimeAdvice(
        @Nullable Long limitMs, Need right, @Nullable Need slow) {
    private static final long LEAST_LIMIT_MS = 100;

    /** The time that a solution took on its slowest file. */
    public record Need(String solution, long nanos) {}

    /** The limit is a round number, three times what the right solutions need if there is room, and at least twice. */
    public static @Nullable TimeAdvice of(List<Need> right, List<Need> slow) {
        if (right.isEmpty()) {
            return null;
        }
        Need slowestRight = Collections.max(right, Comparator.comparingLong(Need::nanos));
        Need quickestSlow =
                slow.stream().min(Comparator.comparingLong(Need::nanos)).orElse(null);
        long neededMs = Math.floorDiv(slowestRight.nanos + 999_999, 1_000_000);
        Long limit = Stream.of(oneTwoOrFive(3 * neededMs), tenths(3 * neededMs), tenths(2 * neededMs))
                .filter(ms -> quickestSlow == null || ms * 1_000_000 <= quickestSlow.nanos)
                .findFirst()
                .orElse(null);
        return new TimeAdvice(limit, slowestRight, quickestSlow);
    }

    private static long oneTwoOrFive(long leastMs) {
        return LongStream.iterate(LEAST_LIMIT_MS, power -> 10 * power)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(ms -> ms >= leastMs)
                .findFirst()
                .orElseThrow();
    }

    private static long tenths(long leastMs) {
        return LEAST_LIMIT_MS * Math.max(1, (leastMs + LEAST_LIMIT_MS - 1) / LEAST_LIMIT_MS);
    }
}
