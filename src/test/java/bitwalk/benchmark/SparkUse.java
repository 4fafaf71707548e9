package bitwalk.benchmark;

import bitwalk.api.Bitwalk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The cells of {@code scripts/benchmark uses} that are programs: our library interfaces, and what a user would write in Spark SQL instead. */
public final class SparkUse {
    private static final Map<String, String> CSV = Map.of("header", "true", "ignoreTrailingWhiteSpace", "false");

    private SparkUse() {}

    /** Takes the use, the problem, the folder of its inputs, and a table's format. */
    public static void main(String[] arguments) throws IOException {
        String problem = arguments[1];
        String folder = arguments[2];
        String format = arguments[3];
        if (arguments[0].equals("api")) {
            Bitwalk bitwalk = new Bitwalk();
            for (String half : List.of("1", "2")) {
                System.out.println(
                        bitwalk.solve(Files.readString(Path.of(folder, "text/data/00000000" + half + ".in")), problem)
                                .size());
            }
            return;
        }
        SparkSession.Builder builder = SparkSession.builder()
                .master("local[*]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.catalog.bitwalk", "bitwalk.api.sql.Functions");
        if (format.equals("delta")) {
            builder.config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
                    .config("spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog");
        }
        SparkSession spark = builder.getOrCreate();
        String answer = "bitwalk.answer(input, '" + problem + "')";
        Supplier<Dataset<Row>> table = () -> spark.read()
                .format(format)
                .options(CSV)
                .option("multiLine", format.equals("csv"))
                .load(folder + "/" + format);
        switch (arguments[0]) {
            case "tables" -> {
                Dataset<Row> rows = spark.read()
                        .parquet(folder + "/made")
                        .selectExpr("input", "if(rand(1) < 0.01, '999\\n', output) AS output")
                        .coalesce(1);
                List.of("parquet", "json", "csv", "delta").forEach(each -> save(rows, each, folder + "/" + each));
            }
            case "frame" ->
                save(
                        spark.read()
                                .format("bitwalk")
                                .option("problem", problem)
                                .load(folder + "/text/data"),
                        format,
                        folder + "/new");
            case "copy" -> save(table.get(), format, folder + "/new");
            case "check" ->
                System.out.println(table.get().where(answer + " <> output").count());
            case "regenerate" -> save(table.get().selectExpr("input", answer + " AS output"), format, folder + "/new");
            case "join" ->
                System.out.println(spark.read()
                        .parquet(folder + "/before")
                        .as("a")
                        .join(
                                spark.read().parquet(folder + "/after").as("b"),
                                new String[] {"source", "case_index"},
                                "full")
                        .where(
                                "NOT (a.fingerprint <=> b.fingerprint AND a.status <=> b.status AND a.answer <=> b.answer)")
                        .count());
            default -> throw new IllegalArgumentException(arguments[0]);
        }
        spark.stop();
    }

    private static void save(Dataset<Row> rows, String format, String target) {
        rows.write()
                .format(format)
                .options(format.equals("csv") ? CSV : Map.of())
                .save(target);
    }
}
