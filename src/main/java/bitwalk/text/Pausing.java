package bitwalk.text;

import java.io.IOException;

/** A stream whose writer may stop and wait for our answer before it writes more. */
public interface Pausing {
    /** Waits a moment, and tells whether neither more bytes nor the end have come. */
    boolean fallsSilent() throws IOException;
}
