package bitwalk.benchmark;

import java.util.Collections;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Spark's own cost of a task, against which {@code scripts/benchmark driver} holds that of {@code solve}. */
public final class EmptyJob {
    private EmptyJob() {}

    /** Takes the number of tasks. */
    public static void main(String[] arguments) {
        int tasks = Integer.parseInt(arguments[0]);
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("empty"))) {
            spark.setLogLevel("WARN");
            System.out.println(
                    spark.parallelize(Collections.nCopies(tasks, 0), tasks).count());
        }
    }
}
