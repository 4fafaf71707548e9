package bitwalk.solve;

/** How a stored or a program's answer compares with ours. */
public enum Verdict {
    /** The same answer. */
    AC,
    /** Another answer. */
    WA,
    /** The process ran past its time limit. */
    TLE,
    /** The process ended with an error status or by a signal. */
    RE,
    /** The process printed more than the output limit. */
    OLE,
    /** No answer is stored for the case. */
    MISSING,
    /** An answer is stored for no case. */
    EXTRA,
    /** The process held more memory than its limit, or than the machine could spare. */
    MLE,
    /** The solution doesn't build. */
    CE
}
