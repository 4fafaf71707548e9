package bitwalk.search;

import java.util.function.BooleanSupplier;

/** What one thread's searches may spend. */
public record Budget(Memory memory, Deadline deadline) {
    /** Outside any task, with the default limit on time. */
    public Budget(long bytes) {
        this(bytes, CaseLimit.DEFAULT);
    }

    /** Outside any task. */
    public Budget(long bytes, CaseLimit caseLimit) {
        this(bytes, caseLimit, () -> false);
    }

    public Budget(long bytes, CaseLimit caseLimit, BooleanSupplier cancelled) {
        this(new Memory(bytes), new Deadline(caseLimit, cancelled));
    }

    /** The same deadline, with {@linkplain Memory#lend the memory that is left}. */
    public Budget lend() {
        return new Budget(memory.lend(), deadline);
    }
}
