package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Child;
import java.io.BufferedReader;
import java.io.File;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswererTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, false", "x-UTF-16LE-BOM, false", "UTF-16, false", "UTF-8, true", "x-UTF-16LE-BOM, true"})
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void answersEachCaseBeforeTheNextArrivesAndLoadsNoSpark(Charset encoding, boolean gzipped) throws Exception {
        // The class path has our own classes and commons-io, which the jar bundles, but no Spark.
        Path commonsIo = Path.of(IOUtils.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String classPath = "target/classes" + File.pathSeparator + commonsIo;
        Process process =
                new ProcessBuilder(Child.JAVA.toString(), "-cp", classPath, "bitwalk.cli.Main", "answer").start();
        OutputStream pipe = process.getOutputStream();
        try (BufferedReader out = process.inputReader(UTF_8);
                Writer in = new OutputStreamWriter(gzipped ? new GZIPOutputStream(pipe, true) : pipe, encoding)) {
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
