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

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("bitwalk");

    /** From the bottom up. A package may use those of lower layers, and its own subpackages. */
    private static final List<String> LAYERS = List.of(
            "search text",
            "reference",
            "problem",
            "input",
            "solve",
            "storage",
            "work",
            "spark process manifest",
            "source",
            "judge",
            "run",
            "job",
            "report",
            "cli",
            "api");

    @Test
    void eachPackageUsesOnlyLowerLayers() {
        for (JavaClass type : SOURCE) {
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                JavaClass target = dependency.getTargetClass().getBaseComponentType();
                if (target.getName().startsWith("bitwalk.")
                        && !topPackage(target).equals(topPackage(type))) {
                    assertThat(layer(target)).as(dependency.getDescription()).isLessThan(layer(type));
                }
            }
        }
    }

    private static String topPackage(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[1];
    }

    private static int layer(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> List.of(LAYERS.get(layer).split(" ")).contains(topPackage(type)))
                .findFirst()
                .orElseThrow();
    }

    /** So {@code answer} and the Java API need only the jar, and most of the rest can be tested without Spark. */
    @Test
    void onlyAFewPackagesKnowSparkOrHadoop() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "bitwalk.spark", "bitwalk.api.sql", "bitwalk.source.table..", "bitwalk.job..", "bitwalk.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.spark..", "scala..")
                .check(SOURCE);
        classes()
                .that()
                .resideInAnyPackage(
                        "bitwalk.search",
                        "bitwalk.text",
                        "bitwalk.reference",
                        "bitwalk.problem..",
                        "bitwalk.input",
                        "bitwalk.solve",
                        "bitwalk.api")
                .and()
                .haveNameNotMatching("bitwalk.api.Jobs")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..",
                        "org.jspecify..",
                        "org.apache.commons..",
                        "bitwalk.search",
                        "bitwalk.text",
                        "bitwalk.reference",
                        "bitwalk.problem..",
                        "bitwalk.input",
                        "bitwalk.solve",
                        "bitwalk.api")
                .check(SOURCE);
    }

    /** Their classes differ between the Scala versions of Spark 3.5 and 4. */
    @Test
    void noCodeTouchesAScalaCollection() {
        noClasses()
                .that()
                .doNotHaveSimpleName("ReadOnlySource")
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
                .resideOutsideOfPackage("bitwalk.problem.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("bitwalk.problem.*..")
                .check(SOURCE);
        slices().matching("bitwalk.problem.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage("bitwalk.problem.board.."), resideInAPackage("bitwalk.problem.puzzle.."))
                .check(SOURCE);
    }

    /** Beside what every problem implements and the budget of memory and time, they may use only the classes that hold a case. */
    @Test
    void referenceSolversShareNoSearchCode() {
        classes()
                .that()
                .haveNameMatching(".*Reference(\\$.*)?|bitwalk.reference.*")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "java..",
                                "org.jspecify..",
                                "org.apache.commons..",
                                "bitwalk.reference",
                                "bitwalk.problem")
                        .or(nameMatching("bitwalk.search.(Budget|Deadline|TooLargeException.*)"))
                        .or(nameMatching("bitwalk.problem.hike.(HikeReference.*|model.*)"))
                        .or(nameMatching("bitwalk.problem.board.model.*"))
                        .or(nameMatching(
                                "bitwalk.problem.puzzle.(PuzzleReference.*|model.(PuzzleCase|Graph|Position))")))
                .check(SOURCE);
        noClasses()
                .that()
                .haveNameNotMatching(".*Reference(\\$.*)?|bitwalk.reference.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("bitwalk.reference")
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
