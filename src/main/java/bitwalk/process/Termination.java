package bitwalk.process;

/** How a process ended. A limit that it passed counts even if it then ended by itself. */
public enum Termination {
    /** With status 0, within its limits. */
    SUCCESS,
    /** As {@link #SUCCESS}, but it left no output file. */
    NO_OUTPUT,
    /** With another status, or by a signal. */
    ERROR,
    /** The shell could not find or execute the program. */
    NOT_STARTED,
    /** Past the limit on wall time or on processor time. */
    TIME_LIMIT,
    /** Past the memory limit, or the machine was running out. */
    MEMORY_LIMIT,
    OUTPUT_LIMIT
}
