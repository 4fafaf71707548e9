package bitwalk.job.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.FileUtils;

/** The program's version, which the build writes into the jar. */
public final class Version {
    private Version() {}

    public static String number() {
        try (InputStream in = requireNonNull(Version.class.getResourceAsStream("/bitwalk/version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The number with a checksum of the jar, which tells two builds of one version apart. */
    static String build() throws IOException {
        File jar = FileUtils.toFile(
                Version.class.getProtectionDomain().getCodeSource().getLocation());
        return number() + (jar != null && jar.isFile() ? "+" + FileUtils.checksumCRC32(jar) : "");
    }
}
