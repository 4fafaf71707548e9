package bitwalk.run.commit;

import bitwalk.storage.Location;
import bitwalk.storage.RefusedException;
import bitwalk.work.Cluster;
import bitwalk.work.Worker;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A file by which an executor tells that it sees a run's folder. One that doesn't would write its rows to a disk of its own,
 * or find none to read.
 */
public record SharedFolderProbe(Location file, Location run) implements Serializable {
    /** On a cluster, refuses to go on unless the executors see it. */
    public void requireSeen(Cluster cluster) throws IOException {
        if (cluster.isLocal()) {
            return;
        }
        List<Integer> probes = IntStream.range(0, 2 * cluster.cores()).boxed().toList();
        for (String blind : cluster.run(
                "waiting for executors",
                probes,
                (probe, worker) -> worker.storage().exists(file) ? "" : worker.executor())) {
            if (!blind.isEmpty()) {
                throw new RefusedException(complaint(blind));
            }
        }
    }

    /** For a task, whose executor may have joined after the driver asked. */
    public void check(Worker worker) throws IOException {
        if (!worker.storage().exists(file)) {
            throw new IOException(complaint(worker.executor()));
        }
    }

    private String complaint(String executor) {
        return "executor " + executor + " can't see the folder " + run.shown()
                + "; on a cluster, a run must be on a file system that all machines share, such as HDFS";
    }
}
