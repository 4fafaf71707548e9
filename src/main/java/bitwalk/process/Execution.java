package bitwalk.process;

import org.jspecify.annotations.Nullable;

/**
 * One finished process.
 *
 * @param output only its start after {@link Termination#OUTPUT_LIMIT}
 * @param errors the start of its standard error
 * @param status as a shell gives it, which is 128 and the number for a signal
 * @param detail how it ended, in words for the user, such as "exit status 3; standard error: ..."; null after a success
 */
@SuppressWarnings("ArrayRecordComponent") // It is read, and never compared.
public record Execution(
        byte[] output,
        String errors,
        Termination termination,
        int status,
        @Nullable String detail,
        Usage usage) {}
