package bitwalk.storage;

import java.io.IOException;
import java.util.List;

/** A command can't start: its input is missing, or its output is in the way. Nothing has been changed. */
public class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final List<String> details;

    public RefusedException(String message) {
        this(message, List.of());
    }

    public RefusedException(String message, List<String> details) {
        super(message);
        this.details = List.copyOf(details);
    }

    /** Lines to show below the message, such as a compiler's. */
    public List<String> details() {
        return details;
    }
}
