package bitwalk.source;

import bitwalk.storage.Location;
import bitwalk.work.Cluster;
import java.io.IOException;

/** Something that holds cases: files, tables or a generator. */
public interface Source {
    /** Divides it into splits. What tasks need in order to read those may be left in {@code scratch}. */
    Catalog split(Cluster cluster, Location scratch, Grain grain) throws IOException;

    /**
     * How finely to split.
     *
     * @param tasks about how many tasks the splits will be packed into
     */
    record Grain(int tasks, Unit unit) {
        /** A guess, in microseconds, of a program's run on a whole file. */
        public static final long FILE_EFFORT = 50_000;

        /** The same for making and solving a case that nobody has seen yet. */
        private static final long CASE_EFFORT = 200;

        private static final int SPLITS_PER_TASK = 16;

        /** How many tasks these cases are worth, if their cost can't be known before they run. */
        public int tasksFor(Cluster cluster, long files, long cases) throws IOException {
            double effort = (double) cases * CASE_EFFORT + (unit == Unit.FILE ? files * FILE_EFFORT : 0);
            return cluster.isLocal() ? tasks : Math.max(tasks, cluster.coresFor((long) effort));
        }

        /** How many splits of known cost to make at most. They are joined again where the work is too little for them. */
        public int mostSplits(Cluster cluster) {
            return SPLITS_PER_TASK * (cluster.isLocal() ? tasks : Math.max(tasks, Cluster.MOST_EXPECTED_CORES));
        }
    }

    /** The least that a split may hold. */
    enum Unit {
        CASE,
        /** A whole contest file, which must then fit in memory. */
        FILE
    }
}
