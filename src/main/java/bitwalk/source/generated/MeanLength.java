package bitwalk.source.generated;

import bitwalk.problem.Case;
import java.util.function.LongFunction;

/** Judges how long a method's cases are by making the first few. */
final class MeanLength {
    /** Cases this long hardly differ in length, and take a while to make. */
    private static final int ENOUGH_BYTES = 4 << 20;

    private MeanLength() {}

    static double of(LongFunction<Case> cases, long mostSamples) {
        StringBuilder text = new StringBuilder();
        int sampled = 0;
        while (sampled < mostSamples && text.length() < ENOUGH_BYTES) {
            cases.apply(sampled++).write(text);
        }
        return (double) text.length() / sampled;
    }
}
