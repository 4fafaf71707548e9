package bitwalk.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Spells local paths that are not UTF-8. The JDK turns each stray byte into U+FFFD, so its string no longer leads to the
 * file, and two files may share it. Here the byte's two hex digits follow that mark. Only a path's URI has its bytes.
 */
final class LocalNames {
    static final String MARK = "\uFFFD";

    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Pattern STRAY_BYTE = Pattern.compile(MARK + "(?=[89A-F][0-9A-F])");
    /** The bytes of a mark that is really in a name, where it would be taken for a stray byte. */
    private static final Pattern TRUE_MARK = Pattern.compile("%EF%BF%BD(?=[89A-F][0-9A-F])");

    private LocalNames() {}

    static String spell(Path absolute) {
        String plain = absolute.toString();
        if (!plain.contains(MARK)) {
            return plain;
        }
        return Stream.of(TRUE_MARK.split(absolute.toUri().getRawPath(), -1))
                .map(LocalNames::decode)
                .collect(Collectors.joining(MARK + "EF" + MARK + "BF" + MARK + "BD"));
    }

    static boolean hasStrayBytes(String path) {
        return path.contains(MARK) && STRAY_BYTE.matcher(path).find();
    }

    static Path parse(String path) {
        if (!hasStrayBytes(path)) {
            return Path.of(path);
        }
        String[] parts = STRAY_BYTE.split(path, -1);
        StringBuilder uri = new StringBuilder("file://").append(encode(parts[0]));
        for (int i = 1; i < parts.length; i++) {
            uri.append('%').append(parts[i], 0, 2).append(encode(parts[i].substring(2)));
        }
        return Path.of(URI.create(uri.toString()));
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static String decode(String encoded) {
        ByteBuffer bytes = ByteBuffer.wrap(
                URLDecoder.decode(encoded.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1));
        CharBuffer text = CharBuffer.allocate(3 * bytes.remaining());
        CharsetDecoder decoder = UTF_8.newDecoder();
        while (decoder.decode(bytes, text, true).isError()) {
            text.put(MARK + HEX.toHexDigits(bytes.get()));
        }
        return text.flip().toString();
    }
}
