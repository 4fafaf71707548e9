package bitwalk.storage;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** A failure in words, on one line. */
public final class Reason {
    /** What to say of an {@link OutOfMemoryError}. */
    public static final String OUT_OF_MEMORY =
            "out of memory; give it a larger heap, with BITWALK_JAVA_OPTS=-Xmx8g for the launcher, or --driver-memory and --executor-memory for spark-submit";

    private Reason() {}

    /** The JDK's own message is often the bare path, and then the kind of exception is spelled out. */
    public static String of(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return OUT_OF_MEMORY;
        }
        String message = requireNonNullElse(failure.getMessage(), failure.toString())
                .strip()
                .lines()
                .findFirst()
                .orElse("");
        if (failure instanceof AccessDeniedException) {
            return message + ": permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        }
        return failure instanceof FileAlreadyExistsException ? message + ": a file is in the way" : message;
    }

    /** The failure that all the others wrap. */
    public static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }
}
