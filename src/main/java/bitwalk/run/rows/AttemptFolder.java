package bitwalk.run.rows;

import bitwalk.storage.Location;

/**
 * The folder that one attempt of a task writes to.
 *
 * @param run for what becomes part of the run, laid out as that is
 */
public record AttemptFolder(Location root, Location run) {
    public AttemptFolder(Location root) {
        this(root, root.child("run"));
    }

    /** A file that the driver or a later task needs, and the run doesn't. */
    public Location scratch(String name) {
        return root.child(name);
    }
}
