package bitwalk.job.engine;

/** The exit statuses, which scripts rely on. */
public final class ExitStatus {
    public static final int OK = 0;
    public static final int FINDINGS = 1;
    public static final int CANNOT_START = 2;
    public static final int FAILED = 3;

    private ExitStatus() {}
}
