package bitwalk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bitwalk.storage.Location;
import bitwalk.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/**
 * A real S3 server with one bucket: MinIO, on 127.0.0.1. All settings from here name the endpoint, the region and one
 * credentials provider, so that a client asks no other host for anything.
 */
public final class S3Server implements AutoCloseable {
    public static final String ACCESS_KEY = "bitwalk-test-key";
    public static final String SECRET_KEY = "bitwalk-test-secret";

    private static final String PROVIDER = "fs.s3a.aws.credentials.provider";
    private static final Pattern REQUESTS =
            Pattern.compile("(?m)^minio_api_requests_total\\{[^}]*name=\"(\\w+)\"[^}]*} (\\S+)$");
    private static final Pattern SENT = Pattern.compile("(?m)^minio_api_requests_traffic_sent_bytes\\{[^}]*} (\\S+)$");

    /** Hadoop keeps one client for each bucket's name, so no two servers share one. */
    private final String bucket = "bucket-" + UUID.randomUUID().toString().substring(0, 8);

    private final String endpoint;
    private final Child minio;

    /** Starts the program that {@code BITWALK_TEST_MINIO} names, on an empty folder. With none, the test is skipped. */
    public S3Server(Path folder) throws Exception {
        String program = System.getenv("BITWALK_TEST_MINIO");
        assumeTrue(program != null, "BITWALK_TEST_MINIO names no MinIO server");
        String address;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        endpoint = "http://" + address;
        // MinIO takes each folder of its drive for a bucket.
        Files.createDirectories(folder.resolve("drive").resolve(bucket));
        minio = new Child(
                folder,
                Map.of(
                        "MINIO_ROOT_USER", ACCESS_KEY,
                        "MINIO_ROOT_PASSWORD", SECRET_KEY,
                        "MINIO_UPDATE", "off",
                        "MINIO_BROWSER", "off",
                        "MINIO_PROMETHEUS_AUTH_TYPE", "public"),
                program,
                List.of("server", "--quiet", "--address", address, "--certs-dir", "certs", "drive"));
        try {
            Child.until("MinIO is ready", this::isReady);
        } catch (Exception | AssertionError e) {
            minio.close();
            throw e;
        }
    }

    private boolean isReady() throws Exception {
        if (!minio.process().isAlive()) {
            throw new AssertionError("MinIO ended: " + minio.await());
        }
        try {
            get("/minio/health/cluster");
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    public String url(String key) {
        return "s3a://" + bucket + "/" + key;
    }

    public Location location(String key) {
        return new Location("s3a://" + bucket, "").child(key);
    }

    private Map<String, String> settingsWithoutKeys(String provider) {
        return new TreeMap<>(Map.of(
                "fs.s3a.endpoint",
                endpoint,
                "fs.s3a.endpoint.region",
                "us-east-1",
                "fs.s3a.path.style.access",
                "true",
                "fs.s3a.create.checksum.algorithm",
                "CRC32C",
                PROVIDER,
                provider));
    }

    /** Hadoop's settings, with the keys. */
    public Map<String, String> settings() {
        Map<String, String> settings = settingsWithoutKeys("org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider");
        settings.put("fs.s3a.access.key", ACCESS_KEY);
        settings.put("fs.s3a.secret.key", SECRET_KEY);
        return settings;
    }

    /** The settings as {@code --conf} options. */
    public List<String> options() {
        return asOptions(settings());
    }

    /** The same less the keys, which must then reach those settings from {@link #environmentWithKeys}. */
    public List<String> optionsWithoutKeys() {
        return asOptions(settingsWithoutKeys("org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider"));
    }

    private static List<String> asOptions(Map<String, String> settings) {
        return settings.entrySet().stream()
                .flatMap(setting -> Stream.of("--conf", "spark.hadoop." + setting))
                .toList();
    }

    /** For a child process that uses the server. */
    public Map<String, String> environment() {
        return Map.of("AWS_EC2_METADATA_DISABLED", "true");
    }

    public Map<String, String> environmentWithKeys() {
        Map<String, String> environment = new HashMap<>(environment());
        environment.put("AWS_ACCESS_KEY_ID", ACCESS_KEY);
        environment.put("AWS_SECRET_ACCESS_KEY", SECRET_KEY);
        return environment;
    }

    public Configuration configuration() {
        Configuration configuration = new Configuration();
        settings().forEach(configuration::set);
        return configuration;
    }

    public Storage storage() {
        return new Storage(configuration());
    }

    /** How many requests of each kind there have been, by S3's names: {@code GetObject}, {@code HeadObject} and so on. */
    public Map<String, Long> requests() throws IOException {
        Map<String, Long> counts = new TreeMap<>();
        for (Matcher line = REQUESTS.matcher(metrics()); line.find(); ) {
            counts.merge(line.group(1), (long) Double.parseDouble(line.group(2)), Long::sum);
        }
        return counts;
    }

    /** The requests that some work makes. Kinds that it doesn't use are absent. */
    public Map<String, Long> requestsOf(Callable<?> work) throws Exception {
        Map<String, Long> before = requests();
        work.call();
        Map<String, Long> counts = requests();
        counts.replaceAll((kind, count) -> count - before.getOrDefault(kind, 0L));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    public long bytesSent() throws IOException {
        Matcher line = SENT.matcher(metrics());
        assertThat(line.find()).as("MinIO counts the bytes that it sends").isTrue();
        return (long) Double.parseDouble(line.group(1));
    }

    /** A request is counted only after its reply has gone out, so this waits until none is under way. */
    private String metrics() throws IOException {
        String metrics;
        int tries = 0;
        do {
            metrics = get("/minio/metrics/v3/api/requests");
        } while (metrics.contains("\nminio_api_requests_inflight_total") && ++tries < 1000);
        return metrics;
    }

    private String get(String path) throws IOException {
        try (InputStream in = URI.create(endpoint + path)
                .toURL()
                .openConnection(Proxy.NO_PROXY)
                .getInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Closes this JVM's client, and kills the server. */
    @Override
    public void close() throws IOException {
        try (minio) {
            FileSystem.get(URI.create(url("")), configuration()).close();
        }
    }

    /** The {@code --conf} options of a user who may read and list only below this prefix. */
    public List<String> optionsLimitedTo(String prefix) throws IOException, InterruptedException {
        String policy = """
                {"Version": "2012-10-17", "Statement": [
                  {"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": ["arn:aws:s3:::BUCKET/PREFIX/*"]},
                  {"Effect": "Allow", "Action": ["s3:ListBucket"], "Resource": ["arn:aws:s3:::BUCKET"],
                   "Condition": {"StringLike": {"s3:prefix": ["PREFIX/*"]}}}]}
                """.replace("BUCKET", bucket).replace("PREFIX", prefix);
        String reply =
                askTokenService("Action=AssumeRole&Version=2011-06-15&Policy=" + URLEncoder.encode(policy, UTF_8));
        Map<String, String> settings = settingsWithoutKeys("org.apache.hadoop.fs.s3a.TemporaryAWSCredentialsProvider");
        Map.of("access.key", "AccessKeyId", "secret.key", "SecretAccessKey", "session.token", "SessionToken")
                .forEach((key, tag) ->
                        settings.put("fs.s3a." + key, StringUtils.substringBetween(reply, "<" + tag + ">", "<")));
        return asOptions(settings);
    }

    /** It signs the request itself, since Amazon's SDK is on the class path only for the slow tests. */
    private String askTokenService(String form) throws IOException, InterruptedException {
        String time = DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss'Z'")
                .withZone(java.time.ZoneOffset.UTC)
                .format(Instant.now());
        String scope = time.substring(0, 8) + "/us-east-1/sts/aws4_request";
        String request = String.join(
                "\n",
                "POST",
                "/",
                "",
                "host:" + URI.create(endpoint).getAuthority(),
                "x-amz-date:" + time,
                "",
                "host;x-amz-date",
                DigestUtils.sha256Hex(form));
        byte[] signature = ("AWS4" + SECRET_KEY).getBytes(UTF_8);
        for (String step : Child.words(
                List.of(scope.split("/")),
                String.join("\n", "AWS4-HMAC-SHA256", time, scope, DigestUtils.sha256Hex(request)))) {
            signature = new HmacUtils("HmacSHA256", signature).hmac(step);
        }
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .send(
                        HttpRequest.newBuilder(URI.create(endpoint + "/"))
                                .header("Content-Type", "application/x-www-form-urlencoded")
                                .header("X-Amz-Date", time)
                                .header(
                                        "Authorization",
                                        "AWS4-HMAC-SHA256 Credential=" + ACCESS_KEY + "/" + scope
                                                + ", SignedHeaders=host;x-amz-date, Signature="
                                                + HexFormat.of().formatHex(signature))
                                .POST(HttpRequest.BodyPublishers.ofString(form))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }
}
