package bitwalk;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasModifiers.Predicates.modifier;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("bitwalk");

    /** How the table in the docs names each library, by the start of its package. The JDK and Apache Commons are for all. */
    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            Map.entry("java.", ""),
            Map.entry("org.jspecify.", ""),
            Map.entry("org.apache.commons.", ""),
            Map.entry("org.apache.hadoop.", "Hadoop"),
            Map.entry("org.apache.parquet.", "Parquet"),
            Map.entry("org.apache.spark.sql.", "Spark SQL"),
            Map.entry("org.apache.spark.", "Spark"),
            Map.entry("scala.", "Spark"),
            Map.entry("com.esotericsoftware.", "Kryo"),
            Map.entry("org.objenesis.", "Kryo"),
            Map.entry("net.jpountz.lz4.", "LZ4"),
            Map.entry("org.apache.logging.", "Log4j"),
            Map.entry("org.slf4j.", "SLF4J"),
            Map.entry("com.fasterxml.", "Jackson"),
            Map.entry("org.apache.arrow.", "Arrow"),
            Map.entry("org.HdrHistogram.", "HdrHistogram"),
            Map.entry("com.github.mustachejava.", "Mustache"),
            Map.entry("picocli.", "picocli"));

    /** A row's third cell has the packages above it that it uses, and its fourth the libraries. */
    @Test
    void thePackagesUseExactlyWhatTheTableInTheDocsSays() throws IOException {
        Map<String, Set<String>> documented = new LinkedHashMap<>();
        for (String line : Files.readString(Path.of("docs/architecture.md"))
                .replaceFirst("(?s).*\n## Packages\n(.*?)\n## .*", "$1")
                .lines()
                .toList()) {
            if (line.startsWith("| `")) {
                String[] cells = line.replace("`", "").split(" *\\| *", -1);
                Set<String> uses = names(cells[3]);
                assertThat(documented.keySet())
                        .as("the rows above %s", cells[1])
                        .containsAll(uses);
                uses.addAll(names(cells[4]));
                documented.put(cells[1], uses);
            }
        }
        Map<String, Set<String>> actual = new TreeMap<>();
        for (JavaClass type : SOURCE) {
            Set<String> uses = actual.computeIfAbsent(nameOf(type), unused -> new TreeSet<>());
            type.getDirectDependenciesFromSelf()
                    .forEach(dependency ->
                            uses.add(nameOf(dependency.getTargetClass().getBaseComponentType())));
            uses.removeAll(List.of("", nameOf(type)));
        }
        assertThat(actual.keySet()).isEqualTo(documented.keySet());
        actual.forEach((name, uses) -> assertThat(uses).as("what %s uses", name).isEqualTo(documented.get(name)));
    }

    private static Set<String> names(String cell) {
        return Stream.of(cell.split(", ", -1))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String nameOf(JavaClass type) {
        if (type.getName().startsWith("bitwalk.")) {
            return type.getPackageName().substring("bitwalk.".length()).replaceFirst("^problem\\..*", "problem.*");
        }
        return type.isPrimitive()
                ? ""
                : LIBRARIES.keySet().stream()
                        .filter(type.getName()::startsWith)
                        .max(Comparator.comparingInt(String::length))
                        .map(LIBRARIES::get)
                        .orElse(type.getName());
    }

    /** Their classes differ between the Scala versions of Spark 3.5 and 4. */
    @Test
    void noCodeTouchesAScalaCollection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("scala.collection..")
                .check(SOURCE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("bitwalk.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noCodeOutsideAProblemAsksWhichProblemItHas() {
        noClasses()
                .that()
                .resideOutsideOfPackage("bitwalk.problem.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("bitwalk.problem.*")
                .check(SOURCE);
        slices().matching("bitwalk.problem.(*)")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage("bitwalk.problem.board"),
                        nameMatching("bitwalk.problem.puzzle.(Puzzle|PuzzleGraph)"))
                .check(SOURCE);
    }

    /** Beside what every problem implements and the budget of memory and time, they may use only the classes that hold a case. */
    @Test
    void referenceSolversShareNoSearchCode() {
        classes()
                .that()
                .haveNameMatching(".*Reference(\\$.*)?")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage("java..", "org.jspecify..", "bitwalk.problem")
                        .or(nameMatching("bitwalk.search.(Budget|Watch)"))
                        .or(nameMatching("bitwalk.problem.hike.(HikeReference.*|HikeCase|ColourMatrix|Triple)"))
                        .or(nameMatching("bitwalk.problem.puzzle.(PuzzleReference.*|PuzzleCase|Graph|Position)")))
                .check(SOURCE);
    }

    @Test
    void theSupportedApiShowsNoInternalType() {
        codeUnits()
                .that()
                .areDeclaredInClassesThat(resideInAPackage("bitwalk.api..").and(modifier(JavaModifier.PUBLIC)))
                .and()
                .arePublic()
                .should(com.tngtech.archunit.lang.ArchCondition.from(
                        com.tngtech.archunit.base.DescribedPredicate.describe(
                                "show no class of bitwalk outside the API",
                                (com.tngtech.archunit.core.domain.JavaCodeUnit unit) ->
                                        unit.getAllInvolvedRawTypes().stream()
                                                .noneMatch(
                                                        type -> type.getName().matches("bitwalk\\.(?!api\\.).*")))))
                .check(SOURCE);
    }
}
