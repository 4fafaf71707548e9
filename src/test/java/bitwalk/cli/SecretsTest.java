package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.cli.host.StoreSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each command has a fault besides its secret, so none could get as far as a server. */
class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve s3a://key:hunter2hunter2@bucket/in --unknown",
                "answer s3a://key:/hunter2/hunter2@bucket/in",
                "solve absent --output=S3A://key:12/hunter2@bucket/out",
                "solve absent --exclude s3a://key:hunter2@bucket/in/x",
                "solve absent --cnf=spark.hadoop.fs.s3a.secret.key=hunter2",
                "solve absent --conf spark.hadoop.fs.s3a.secret.key:hunter2",
                "solve --conf spark.hadoop.fs.s3a.secret.key= hunter2hunter2",
                "solve --verbose spark.hadoop.fs.s3a.session.token=hunter2",
                "solve absent --partitions spark.hadoop.fs.s3a.secret.key=hunter2",
                "depths a b --conf spark.hadoop.fs.s3a.secret.key=hunter2",
                "slove --conf spark.hadoop.fs.s3a.proxy.password=hunter2",
                "solve absent --proxy=http://me:hunter2@127.0.0.1",
                "solve absent ftp://me:hunter2@127.0.0.1/in",
                "solve absent -o webhdfs://127.0.0.1/out?delegation=hunter2",
                "answer https://127.0.0.1/a.in?hunter2",
                "solve absent https://hunter2@127.0.0.1/a.in",
                "solve absent abfss://container@127.0.0.1/in?sv=1&sig=hunter2"
            })
    void noMessageShowsASecret(String command) {
        assertThat(Cli.run(List.of(command.split(" ", -1))).expect(2).err())
                .containsAnyOf("***", "KEY:SECRET@BUCKET")
                .doesNotContain("hunter2");
    }

    @Test
    void aPortOrAContainerIsNoPassword() {
        String urls =
                "hdfs://127.0.0.1:8020/a@b abfs://container@account/a s3a://bucket/a:b@c hdfs://[::1]:8020/a@b s3a://bucket/day?/*.in";
        assertThat(Cli.run("depths", "x", List.of(urls.split(" ", -1)))
                        .expect(2)
                        .err())
                .contains(urls.split(" ", -1));
    }

    @Test
    void theEnvironmentsCredentialsAreTakenAllOrNone() {
        Map<String, String> environment = Map.of(
                "AWS_ACCESS_KEY_ID", "a", "AWS_SECRET_ACCESS_KEY", "b", "AWS_SESSION_TOKEN", "c", "AWS_REGION", "d");
        Configuration empty = new Configuration();
        StoreSettings.complete(empty, environment);
        assertThat(empty.getPropsWithPrefix("fs.s3a."))
                .containsAllEntriesOf(
                        Map.of("access.key", "a", "secret.key", "b", "session.token", "c", "endpoint.region", "d"));
        Configuration own = new Configuration();
        own.set("fs.s3a.access.key", "mine");
        StoreSettings.complete(own, environment);
        assertThat(own.getPropsWithPrefix("fs.s3a."))
                .containsEntry("access.key", "mine")
                .doesNotContainKey("session.token");
    }

    @Test
    void aFileSystemThatTellsNoLengthIsNamedAsTheCause() throws IOException {
        try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(Cli.run("solve", "http://127.0.0.1:" + own.getLocalPort() + "/a.in")
                            .expect(2)
                            .err())
                    .contains("the file system http: doesn't tell a file's length");
        }
    }
}
