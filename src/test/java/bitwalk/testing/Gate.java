package bitwalk.testing;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;

/** Holds a run in the middle: the tasks that solve or test wait on their executors until the test opens the gate. */
public final class Gate {
    private static final String FOLDER = "spark.gate.folder";
    private static final String PASSES = "spark.gate.passes";
    private static final String HELD = "held";
    private static final String OPEN = "open";

    private final Path folder;
    private final int passes;

    /** Each executor runs {@code passes} tasks before it holds one. */
    public Gate(Path folder, int passes) throws IOException {
        this.folder = folder;
        this.passes = passes;
        Files.createDirectories(folder.resolve(HELD));
        // The tests' own class folder would bring their problem and their file system along.
        String name = Plugin.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream in = Plugin.class.getResourceAsStream("/" + name)) {
            Files.copy(in, folder.resolve(name));
        }
    }

    /** For spark-submit. */
    public List<String> options() {
        return List.of(
                "--driver-class-path", folder.toString(),
                "--conf", "spark.executor.extraClassPath=" + folder,
                "--conf", "spark.plugins=" + Plugin.class.getName(),
                "--conf", FOLDER + "=" + folder,
                "--conf", PASSES + "=" + passes);
    }

    /** The ids of the executors that have held a task. */
    public List<String> holders() {
        return List.of(folder.resolve(HELD).toFile().list());
    }

    public void open() throws IOException {
        Files.createFile(folder.resolve(OPEN));
    }

    public static final class Plugin implements SparkPlugin, ExecutorPlugin {
        private final AtomicInteger passes = new AtomicInteger();
        private File folder;
        private String executor;

        @Override
        public DriverPlugin driverPlugin() {
            return null;
        }

        @Override
        public ExecutorPlugin executorPlugin() {
            return this;
        }

        @Override
        public void init(PluginContext context, Map<String, String> extra) {
            folder = new File(context.conf().get(FOLDER));
            passes.set(context.conf().getInt(PASSES, 0));
            executor = context.executorID();
        }

        @Override
        public void onTaskStart() {
            String activity = TaskContext.get().getLocalProperty("spark.job.description");
            if (!String.valueOf(activity).matches(".*: (solving|testing)") || passes.getAndDecrement() > 0) {
                return;
            }
            try {
                Files.writeString(folder.toPath().resolve(HELD).resolve(executor), "");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            while (!new File(folder, OPEN).exists()) {
                LockSupport.parkNanos(50_000_000);
            }
        }
    }
}
