package bitwalk.process;

import org.jspecify.annotations.Nullable;

/**
 * One finished process.
 *
 * @param output only its start after {@link Ending#OUTPUT_LIMIT}
 * @param errors the start of its standard error
 * @param detail the ending in words for the user, such as "exit status 3; standard error: ..."; null after a success
 */
@SuppressWarnings("ArrayRecordComponent") // It is read, and never compared.
public record Execution(
        byte[] output,
        String errors,
        Ending ending,
        @Nullable String detail,
        Usage usage) {}
