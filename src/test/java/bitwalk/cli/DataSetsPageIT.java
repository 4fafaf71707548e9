package bitwalk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import bitwalk.testing.Child;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs every command of docs/data-sets.md, and loads the set with other people's libraries. */
@EnabledIfEnvironmentVariable(named = "BITWALK_TEST_DATASETS_PYTHON", matches = ".+")
class DataSetsPageIT {
    @TempDir
    Path folder;

    @Test
    void theRecipesWork() throws Exception {
        String page = Files.readString(Path.of("docs/data-sets.md"));
        Files.createSymbolicLink(folder.resolve("sample-data"), Child.HOME.resolve("sample-data"));
        List<Integer> statuses = new ArrayList<>();
        for (MatchResult command : Pattern.compile("(?m)^(?:\\$ )?scripts/bitwalk (.*)")
                .matcher(page.replace("\\\n", ""))
                .results()
                .toList()) {
            statuses.add(Child.run(
                            folder,
                            Map.of(),
                            Child.HOME.resolve("scripts/bitwalk"),
                            List.of(command.group(1).split(" +")))
                    .status());
        }
        assertThat(statuses).containsExactly(0, 0, 0, 1, 0);
        String script = page.replaceFirst("(?s).*```python\n(.*?)```.*", "$1") + """
      print(sorted(everything), sum(everything.num_rows.values()), everything["test"].column_names)
      print(list(train.id) == list(everything["train"]["id"]), test["path"].to_list() == list(everything["test"]["path"]))
      print(polars.read_parquet("runs/set/*.parquet")["fingerprint"].n_unique(), pandas.read_parquet("runs/set").fingerprint.nunique())
      """;
        assertThat(Child.run(
                                folder,
                                Map.of(
                                        "HF_HUB_OFFLINE",
                                        "1",
                                        "HF_DATASETS_OFFLINE",
                                        "1",
                                        "HF_HOME",
                                        folder.resolve("cache").toString()),
                                System.getenv("BITWALK_TEST_DATASETS_PYTHON"),
                                "-c",
                                script)
                        .expect(0)
                        .out())
                .isEqualTo(
                        "['test', 'train', 'validation'] 3600 ['id', 'input', 'answer', 'moves', 'path']\nTrue True\n3600 3600\n");
    }
}
