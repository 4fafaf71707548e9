package bitwalk.cli.host;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Fills in what the user's Hadoop settings leave open about S3. Executors get the same configuration as the driver. */
public final class StoreSettings {
    private static final String ACCESS_KEY = "fs.s3a.access.key";

    private static final Map<String, String> CREDENTIALS = Map.of(
            "AWS_ACCESS_KEY_ID", ACCESS_KEY,
            "AWS_SECRET_ACCESS_KEY", "fs.s3a.secret.key",
            "AWS_SESSION_TOKEN", "fs.s3a.session.token");

    private static final Map<String, String> ADDRESS =
            Map.of("AWS_ENDPOINT_URL", "fs.s3a.endpoint", "AWS_REGION", "fs.s3a.endpoint.region");

    private StoreSettings() {}

    public static void complete(Configuration configuration, Map<String, String> environment) {
        // A key of one account is no use with the token of another, so they are taken all or none.
        if (configuration.get(ACCESS_KEY) == null) {
            copy(CREDENTIALS, environment, configuration);
        }
        copy(ADDRESS, environment, configuration);
        // Hadoop 3.5's default stream asks for each file's status again, and keeps up to 2 GB of what it read on the
        // heap.
        configuration.setIfUnset("fs.s3a.input.stream.type", "classic");
    }

    private static void copy(Map<String, String> keys, Map<String, String> environment, Configuration configuration) {
        keys.forEach((variable, key) -> {
            String value = environment.getOrDefault(variable, "");
            if (!value.isEmpty()) {
                configuration.setIfUnset(key, value);
            }
        });
    }
}
