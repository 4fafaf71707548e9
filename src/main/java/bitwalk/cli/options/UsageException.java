package bitwalk.cli.options;

/** The options that were given don't go together, or one has a wrong value. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
