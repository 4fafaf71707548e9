package bitwalk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bitwalk.storage.Location;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps the passwords and keys among the arguments out of messages, which often quote an argument that is wrong. */
public final class Secrets {
    /** A password may hold slashes. A bracket begins an IPv6 address. */
    private static final Pattern LOGIN = Pattern.compile("(\\w+)://[^/:@\\s\\[]*:([^@\\s]+)@");

    private static final Pattern PORT_AND_PATH = Pattern.compile("\\d+/.*");

    /** Elsewhere than on the web, a question mark may be a glob's, and a name before {@code @} a container's. */
    private static final Pattern TOKEN =
            Pattern.compile("(?i)\\bhttps?://(?:[^/\\s]+@|\\S*\\?\\S)|\\b(?!file:)\\w+://\\S*\\?[\\w.-]+=");

    private static final Pattern SETTING = Pattern.compile(
            "(?is)\\b((?:spark|fs)\\.[\\w.-]*(?:secret|password|token|credential|key)[\\w.-]*\\s*[=:\\s])(.*)");

    /** Each text with a secret, and what is shown for it. A text comes before any that it starts with. */
    private final Map<String, String> masks = new TreeMap<>(Comparator.<String>reverseOrder());

    private boolean inUrl;

    Secrets(List<String> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            Matcher setting = SETTING.matcher(arguments.get(i));
            if (setting.find()) {
                masks.put(setting.group(), setting.group(1) + "***");
                // After a stray blank, the value is the next argument.
                if (setting.group(2).isEmpty()
                        && i + 1 < arguments.size()
                        && arguments.get(i + 1).matches("[^-].{7,}")) {
                    masks.put(arguments.get(i + 1), "***");
                }
            }
            inUrl |= TOKEN.matcher(arguments.get(i)).find();
            for (Matcher login = LOGIN.matcher(arguments.get(i)); login.find(); ) {
                inUrl |= Location.OBJECT_STORES.contains(login.group(1).toLowerCase(Locale.ROOT))
                        || !PORT_AND_PATH.matcher(login.group(2)).matches();
            }
        }
    }

    /** Why the command must not run, if it mustn't. A run records its arguments, and libraries quote URLs in their messages. */
    @Nullable
    String refusal() {
        return inUrl
                ? "a URL with a password or a query, such as s3a://KEY:SECRET@BUCKET or https://HOST/FILE?TOKEN, would leave the secret in the run; give keys in the environment or as settings of their own with --conf"
                : null;
    }

    /** Throws {@link IllegalArgumentException} with the {@link #refusal}, if there is one. */
    public static void requireNoneInUrls(List<String> arguments) {
        String refusal = new Secrets(arguments).refusal();
        if (refusal != null) {
            throw new IllegalArgumentException(refusal);
        }
    }

    String hiddenIn(String text) {
        String shown = text;
        for (Map.Entry<String, String> mask : masks.entrySet()) {
            shown = shown.replace(mask.getKey(), mask.getValue());
        }
        return shown;
    }

    Streams hiddenFrom(Streams streams) {
        PrintStream err = new PrintStream(streams.err(), true, UTF_8) {
            /** In a subclass, {@code println} comes here too. */
            @Override
            public void print(@Nullable String text) {
                super.print(hiddenIn(String.valueOf(text)));
            }
        };
        return masks.isEmpty()
                ? streams
                : new Streams(streams.in(), streams.out(), err, streams.complaints(), streams.runs());
    }
}
