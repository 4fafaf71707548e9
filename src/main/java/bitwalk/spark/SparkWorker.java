package bitwalk.spark;

import bitwalk.search.Memory;
import bitwalk.search.TableCache;
import bitwalk.search.TableFolder;
import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import bitwalk.work.Worker;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;

/** The Spark task that is running on this thread. */
public record SparkWorker(Storage storage, TaskContext task) implements Worker {
    private static final Pattern LOCAL_MASTER = Pattern.compile("local(?:\\[(\\d+|\\*)(?:\\s*,\\s*\\d+)?])?");

    public static boolean isLocal(String master) {
        return LOCAL_MASTER.matcher(master).matches();
    }

    public static boolean isYarn(String master) {
        return master.equals("yarn");
    }

    /** YARN hands a container its class path in the environment, where a Java solution would take it for its own. */
    @Override
    public List<String> privateVariables() {
        return isYarn(SparkEnv.get().conf().get("spark.master", "")) ? List.of("CLASSPATH") : List.of();
    }

    @Override
    public String executor() {
        return SparkEnv.get().executorId();
    }

    @Override
    public long memory() {
        return taskMemory();
    }

    /** Has this JVM keep its tables where Spark's setting says, or else in the user's cache, or else in Spark's local folder. */
    public static void applyTableSetting() {
        SparkConf conf = SparkEnv.get().conf();
        String setting = conf.contains(TableFolder.SETTING) ? conf.get(TableFolder.SETTING) : null;
        TableFolder folder = TableFolder.named(setting);
        TableCache.OF_JVM.keepingIn(
                setting != null || folder.isWritable()
                        ? folder
                        : TableFolder.named(
                                SparkEnv.get().blockManager().diskBlockManager().localDirs()[0] + "/bitwalk-tables"));
    }

    /** The bytes that the searches of each task in this JVM may take. */
    public static long taskMemory() {
        SparkConf conf = SparkEnv.get().conf();
        return Memory.shareOfHeap(Math.max(1, (int) (executorCores(conf) / conf.getDouble("spark.task.cpus", 1))));
    }

    @Override
    public Location folder(Location scratch) {
        return scratch.child("attempt-" + task.taskAttemptId());
    }

    @Override
    public void reportRecords(long casesRead, long rowsWritten) {
        task.taskMetrics().inputMetrics().incRecordsRead(casesRead);
        task.taskMetrics().outputMetrics().setRecordsWritten(rowsWritten);
    }

    /** Tells Spark's metrics what has gone through the storage. It is called once, at the task's end. */
    public void reportBytes() {
        task.taskMetrics().inputMetrics().incBytesRead(storage.bytesRead());
        task.taskMetrics()
                .outputMetrics()
                .setBytesWritten(task.taskMetrics().outputMetrics().bytesWritten() + storage.bytesWritten());
    }

    @Override
    public boolean isCancelled() {
        return task.isInterrupted();
    }

    private static int executorCores(SparkConf conf) {
        String master = conf.get("spark.master", "");
        Matcher local = LOCAL_MASTER.matcher(master);
        int machine = Runtime.getRuntime().availableProcessors();
        if (local.matches()) {
            return local.group(1) == null ? 1 : local.group(1).equals("*") ? machine : Integer.parseInt(local.group(1));
        }
        // By default a standalone executor takes all its worker's cores, and any other takes one.
        return conf.getInt("spark.executor.cores", master.startsWith("spark:") ? machine : 1);
    }
}
