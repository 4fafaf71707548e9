package bitwalk.cli.host;

import bitwalk.storage.RefusedException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** {@code --jars}. The launcher reads it before Java starts, and lists all that it has added in a system property. */
public final class ExtraJars {
    private static final String ADDED = "bitwalk.jars";

    @Option(
            names = "--jars",
            paramLabel = "FILE",
            split = ",",
            description = "More jars for the launcher and its executors, such as a store's connector.")
    List<File> files = new ArrayList<>();

    /** Java passes over a jar that is absent, and the failure would come later and say less. */
    public void check() throws RefusedException {
        if (!files.isEmpty() && System.getProperty(ADDED) == null) {
            throw new RefusedException(
                    "--jars works only with the launcher; give spark-submit its own --jars, before bitwalk.jar");
        }
        for (File file : files) {
            if (!file.isFile()) {
                throw new RefusedException("--jars " + file + " is no file");
            }
        }
    }

    /** A value of {@code spark.jars}, with the launcher's additions. */
    static String addedTo(String jars) {
        return Stream.of(System.getProperty(ADDED, "").split(File.pathSeparator, -1))
                .filter(jar -> !jar.isEmpty())
                .map(jar -> "," + new File(jar).toURI().toString().replace(",", "%2C"))
                .collect(Collectors.joining("", jars, ""));
    }
}
