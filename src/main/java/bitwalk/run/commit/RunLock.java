package bitwalk.run.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.process.KernelFile;
import bitwalk.storage.Location;
import bitwalk.storage.Reason;
import bitwalk.storage.RefusedException;
import bitwalk.storage.Storage;
import bitwalk.storage.Volume;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A file that one driver holds while it works on an output. It names its owner, so that the lock of a dead one can be
 * taken over. {@code FileChannel.tryLock} can't replace it, since HDFS and object stores have no such lock.
 */
final class RunLock {
    /** Two JVMs may read one process's start time a little differently. */
    private static final long START_TOLERANCE_MILLIS = 5000;

    private static final long UNWRITTEN_GRACE_MILLIS = 2000;

    /** Long enough for a put that began before ours to arrive. */
    private static final long RACE_MILLIS = 1000;

    private final Storage storage;
    private final Volume volume;
    private final Location file;
    private final String content;
    private boolean putsAtomically;

    private RunLock(Storage storage, Location file, @Nullable String application) throws IOException {
        this.storage = storage;
        this.volume = storage.on(file);
        this.file = file;
        ProcessHandle self = ProcessHandle.current();
        String token = UUID.randomUUID() + (application == null ? "" : " " + application);
        this.content = host() + "\n" + self.pid() + "\n" + startOf(self) + "\n" + token + "\n";
    }

    /** Throws {@link RefusedException} if it is held, and may not be taken over. */
    static RunLock acquire(Storage storage, Location file, Takeover takeover) throws IOException {
        RunLock lock = new RunLock(storage, file, takeover.application());
        for (int attempt = 0; attempt < 3; attempt++) {
            if (lock.tryCreate()) {
                return lock;
            }
            String owner = lock.settledOwner();
            if (owner != null) {
                lock.checkGone(owner, takeover);
                lock.remove(owner, takeover);
            }
        }
        throw new RefusedException("another run has just taken " + file.shown());
    }

    /** False if someone has broken this lock. */
    boolean isHeld() throws IOException {
        return content.equals(read());
    }

    void release() throws IOException {
        if (isHeld()) {
            storage.delete(file);
        }
    }

    /** Whether the store claims to refuse a put of a file that exists, and did so with this lock. */
    boolean putsAtomically() {
        return putsAtomically;
    }

    /** Some S3 servers ignore a put's condition. So this looks first, and tests the condition with a second put. */
    private boolean tryCreate() throws IOException {
        Storage.Content text = out -> out.write(content.getBytes(UTF_8));
        try {
            // A store that was asked twice, because its first reply was lost, calls our own lock taken.
            if (storage.exists(file) || !(volume.putIfAbsent(file, text) || isHeld())) {
                return false;
            }
            putsAtomically = volume.putsAtomically(file) && !volume.putIfAbsent(file, text);
        } catch (IOException e) {
            if (!lostRace()) {
                throw new RefusedException("can't write beside the output: " + Reason.of(e));
            }
        }
        if (file.isOnObjectStore() && !putsAtomically) {
            // Of two who found no lock, the later put stays.
            pause(RACE_MILLIS);
        }
        return isHeld();
    }

    /** After a put has failed, which on GCS is how a lost race shows. What is there of our own lock is deleted. */
    private boolean lostRace() {
        try {
            String owner = read();
            if (owner != null && content.startsWith(owner)) {
                storage.delete(file);
                return false;
            }
            return owner != null;
        } catch (IOException e) {
            return false;
        }
    }

    /** Removes a dead lock under a second one, so that of two who find it dead, neither removes the other's. */
    private void remove(String deadOwner, Takeover takeover) throws IOException {
        RunLock claim = acquire(storage, file.sibling(file.name() + "-claim"), takeover);
        try {
            if (deadOwner.equals(read())) {
                storage.delete(file);
            }
        } finally {
            claim.release();
        }
    }

    private void checkGone(String owner, Takeover takeover) throws RefusedException {
        List<String> fields = owner.lines().toList();
        if (owner.isEmpty()
                || (takeover.application() != null && owner.endsWith(" " + takeover.application() + "\n"))) {
            return;
        }
        boolean here = fields.size() == 4
                && fields.get(0).equals(host())
                && fields.get(1).matches("\\d{1,18}")
                && fields.get(2).matches("\\d{1,18}");
        if (here && isAlive(Long.parseLong(fields.get(1)), Long.parseLong(fields.get(2)))) {
            throw new RefusedException(
                    "another run (process " + fields.get(1) + ") is writing this output; its lock is " + file.shown());
        }
        if (!here && !takeover.force()) {
            throw new RefusedException("a run on " + fields.get(0) + " holds the lock " + file.shown()
                    + "; if it is dead, use --break-lock");
        }
    }

    /** An empty lock is being written, or its owner was killed just then. Waiting tells which. */
    private @Nullable String settledOwner() throws IOException {
        String owner = read();
        if (owner == null || !owner.isEmpty()) {
            return owner;
        }
        pause(UNWRITTEN_GRACE_MILLIS);
        return read();
    }

    private static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private @Nullable String read() throws IOException {
        try {
            return storage.readText(file);
        } catch (FileNotFoundException e) {
            return null;
        }
    }

    private static boolean isAlive(long pid, long start) {
        return ProcessHandle.of(pid)
                .filter(process -> Math.abs(startOf(process) - start) < START_TOLERANCE_MILLIS && !isZombie(pid))
                .isPresent();
    }

    /** Java counts a killed process as alive until its parent has waited for it. */
    private static boolean isZombie(long pid) {
        return KernelFile.read(Path.of("/proc/" + pid + "/status")).text().contains("State:\tZ");
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    /** With the process namespace where there is one, since containers may share a host's name. */
    private static String host() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip() + " "
                    + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
        } catch (IOException noProc) {
            try {
                return InetAddress.getLocalHost().getHostName();
            } catch (UnknownHostException e) {
                return "an unnamed host, " + UUID.randomUUID();
            }
        }
    }
}
