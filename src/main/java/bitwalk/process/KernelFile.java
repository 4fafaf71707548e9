package bitwalk.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The text of a file in {@code /proc} or {@code /sys}. It is empty if the file is gone, as when its process has ended. */
public record KernelFile(String text) {
    public static KernelFile read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return new KernelFile(new String(in.readAllBytes(), ISO_8859_1));
        } catch (IOException gone) {
            return new KernelFile("");
        }
    }

    /** The number after the word that begins a line, as in {@code VmRSS: 1024 kB}; 0 if there is no such line. */
    long number(String key) {
        return text.lines()
                .filter(line -> line.startsWith(key + " ") || line.startsWith(key + "\t"))
                .mapToLong(line -> Long.parseLong(StringUtils.split(line)[1]))
                .findFirst()
                .orElse(0);
    }

    /** The number that is all of the text, if it is one. */
    long numberOr(long otherwise) {
        return NumberUtils.toLong(text.strip(), otherwise);
    }
}
