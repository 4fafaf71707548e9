package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.text.Printable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A command's standard input, output and error.
 *
 * @param complaints what {@link #complain} has printed so far
 * @param runs the run folders that the command has written
 */
record Streams(InputStream in, OutputStream out, PrintStream err, List<String> complaints, List<String> runs) {
    Streams(InputStream in, OutputStream out, PrintStream err) {
        this(in, new StandardOutput(out), err, new ArrayList<>(), new ArrayList<>());
    }

    /** Output is unbuffered and throws on failure, unlike {@code System.out}. */
    static Streams standard() {
        return new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    }

    /** For a JVM that is someone else's. A notebook shows only what goes through these. */
    static Streams ofHost() {
        return new Streams(System.in, System.out, System.err);
    }

    void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    /** For a summary of what is safe on disk. If it can't be printed, the command has still succeeded. */
    void printSummary(String text) {
        try {
            print(text);
        } catch (StandardOutput.ReaderGoneException expected) {
            // The reader has had enough.
        } catch (IOException e) {
            warn("the run is whole, but its summary can't be printed: " + e.getMessage());
        }
    }

    void complain(String message) {
        complaints.add(message);
        err.println("bitwalk: " + message);
    }

    void warn(String message) {
        err.println("warning: " + Printable.of(message));
    }
}
