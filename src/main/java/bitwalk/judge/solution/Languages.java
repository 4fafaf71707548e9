package bitwalk.judge.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.storage.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The languages that solutions may be written in, with the commands that build and run them.
 *
 * @param file where a user changes the commands
 */
public record Languages(String file, List<Language> all) {
    /** The launcher names its {@code conf/languages.conf} in this system property. */
    private static final String PROPERTY = "bitwalk.languages";

    private static final Pattern OTHER_SOURCE = Pattern.compile(
            "(?is).*\\.(ad[bs]|asm|bas|c|cc|clj|cob|cpp|cr|cs|cxx|d|dart|dpr|erl|exs?|f90|fs|go|groovy|hs|ipynb|java|jl|js|kts?|lisp|lua|m|ml|nim|pas|php|pl|py[23]?|r|rb|rkt|rs|scala|scm|swift|ts|vb|zig)");

    private static Languages read(String file, byte[] text) throws RefusedException {
        return new Languages(file, LanguagesReader.read(file, new String(text, UTF_8)));
    }

    /** Reads the user's own file; without one the launcher's, and without a launcher the copy in the jar */
    public static Languages load(@Nullable String named) throws IOException {
        String file = named != null ? named : System.getProperty(PROPERTY);
        if (file == null) {
            try (InputStream in = Objects.requireNonNull(
                    Languages.class.getResourceAsStream("languages.conf"), "the jar lacks languages.conf")) {
                return read("a copy of conf/languages.conf, given as --languages", in.readAllBytes());
            }
        }
        Path path = Path.of(file);
        if (Files.isDirectory(path) || !Files.isReadable(path)) {
            throw new RefusedException("the languages file " + file + " is not a readable file");
        }
        return read(file, Files.readAllBytes(path));
    }

    /** By the extension. Its case matters only where two languages differ by it, as {@code .c} and {@code .C} do. */
    Optional<Language> of(Path source) {
        String name = String.valueOf(source.getFileName());
        String extension = name.substring(Math.max(0, name.lastIndexOf('.')));
        return having(extension::equals).or(() -> having(extension::equalsIgnoreCase));
    }

    /** Whether it is in one of these languages, or in another that people write solutions in. */
    public boolean isSource(Path file) {
        return of(file).isPresent() || OTHER_SOURCE.matcher(file.toString()).matches();
    }

    /** As in "C, C++, Java". */
    String names() {
        return all.stream().map(Language::name).collect(Collectors.joining(", "));
    }

    private Optional<Language> having(Predicate<String> extension) {
        return all.stream()
                .filter(language -> language.extensions().stream().anyMatch(extension))
                .findFirst();
    }
}
