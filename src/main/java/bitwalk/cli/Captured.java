package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a command has left, for a caller in the same JVM.
 *
 * @param printed its standard output, and then why it failed, if it did
 * @param run the run folder, if it wrote one
 */
public record Captured(int status, String printed, @Nullable String run) {
    /** Progress and warnings go to {@code System.err} as they come. */
    public static Captured of(List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Streams streams = new Streams(InputStream.nullInputStream(), out, System.err);
        int status = Main.run(arguments, streams);
        String complaints =
                streams.complaints().stream().map(line -> line + "\n").collect(Collectors.joining());
        return new Captured(
                status,
                out.toString(UTF_8) + new Secrets(arguments).hiddenIn(complaints),
                streams.runs().isEmpty() ? null : streams.runs().get(0));
    }
}
