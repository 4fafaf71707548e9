package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Child;
import java.io.BufferedReader;
import java.io.File;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AnswererTest {
    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void answersEachCaseBeforeTheNextArrivesAndLoadsNoSpark() throws Exception {
        // The class path has our own classes and Apache Commons, which the jar bundles, but no Spark.
        String classPath = Stream.of(Main.class, IOUtils.class, GzipCompressorInputStream.class, StringUtils.class)
                .map(type -> FileUtils.toFile(
                                type.getProtectionDomain().getCodeSource().getLocation())
                        .getPath())
                .collect(Collectors.joining(File.pathSeparator));
        Process process =
                new ProcessBuilder(Child.JAVA.toString(), "-cp", classPath, "bitwalk.cli.Main", "answer").start();
        OutputStream pipe = process.getOutputStream();
        try (BufferedReader out = process.inputReader(UTF_8);
                Writer in = new OutputStreamWriter(pipe, UTF_8)) {
            for (String posed : List.of("1 1 1 1\na\n", "2 2 2 2\na b\nb a\n")) {
                in.append(posed).flush();
                assertThat(out.readLine()).isEqualTo("0");
            }
            in.append("0\n").flush();
            assertThat(process.waitFor(700, TimeUnit.MILLISECONDS))
                    .as("a joined file may yet follow")
                    .isFalse();
            in.append("1 1 1 1\na\n0\n").close();
            assertThat(process.waitFor()).isEqualTo(1);
        } finally {
            process.destroy();
        }
    }
}
