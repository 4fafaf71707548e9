package bitwalk.process;

import static java.nio.charset.StandardCharsets.UTF_8;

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
        byte[] errors,
        Termination termination,
        int status,
        @Nullable String detail,
        Usage usage) {
    private static final int ERRORS_SHOWN = 2000;

    /** As much of its standard error as a message shows. */
    public String errorText() {
        return textOf(errors);
    }

    static String textOf(byte[] errors) {
        return new String(errors, 0, Math.min(errors.length, ERRORS_SHOWN), UTF_8).strip();
    }
}
