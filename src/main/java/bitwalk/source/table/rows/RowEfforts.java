package bitwalk.source.table.rows;

import bitwalk.input.CaseReader;
import bitwalk.input.ReadOptions;
import bitwalk.input.Text;
import java.io.IOException;

/**
 * Guesses what each test of a table costs, in microseconds. The length of its input tells that for contest-sized cases, but a
 * board of 40 bytes may take a second. So some inputs are skimmed, and after one that is costly for its length, all are.
 */
final class RowEfforts {
    private static final long OPENING_EFFORT = 10;
    private static final int BYTES_PER_MICROSECOND = 100;
    private static final int FIRST_SKIMMED = 32;
    private static final int SKIMMED_ONE_IN = 64;
    private static final int COSTLY_FACTOR = 20;

    private final CaseReader reader;
    private long seen;
    private boolean metCostly;

    RowEfforts(ReadOptions reading) {
        this.reader = new CaseReader(reading);
    }

    boolean metCostly() {
        return metCostly;
    }

    /** A test that is itself a {@code sample} is always skimmed. */
    long of(TableTest test, boolean sample) throws IOException {
        byte[] input = test.input();
        if (input == null) {
            return OPENING_EFFORT;
        }
        long byLength = OPENING_EFFORT + input.length / BYTES_PER_MICROSECOND;
        seen++;
        if (!metCostly && !sample && seen > FIRST_SKIMMED && seen % SKIMMED_ONE_IN != 0) {
            return byLength;
        }
        long skimmed = skim(input);
        metCostly |= skimmed > COSTLY_FACTOR * byLength;
        return metCostly ? Math.max(byLength, skimmed) : byLength;
    }

    private long skim(byte[] input) throws IOException {
        reader.open(Text.of(input));
        long total = 0;
        for (long effort = reader.skim(); effort >= 0; effort = reader.skim()) {
            total += effort;
        }
        return total;
    }
}
