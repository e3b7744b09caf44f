package dev.footwork;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.footwork.motor.settings.Preset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "geometry",
            "level",
            "mover",
            "motor",
            "replay",
            "files",
            "api",
            "lab",
            "engines",
            "checks",
            "report",
            "camera",
            "input",
            "workspace",
            "workbench",
            "cli");

    /** The same for the parts of the motor. The package {@code motor} itself wires them, and no part may use it. */
    private static final List<String> MOTOR_PARTS =
            List.of("motor.settings", "motor.state", "motor.walk", "motor.jump", "motor.travel", "motor.moves");

    /** So many names still fit on one screen. */
    private static final int MOST_FILES_IN_A_PACKAGE = 24;

    private static final String[] CORE = packages(List.of("geometry", "level", "mover", "motor", "replay", "lab"));

    /** The methods of Math whose results are the same on every machine. */
    private static final Set<String> EXACT_MATH = Set.of(
            "abs",
            "ceil",
            "copySign",
            "floor",
            "max",
            "min",
            "nextDown",
            "nextUp",
            "rint",
            "round",
            "signum",
            "sqrt",
            "toDegrees",
            "toRadians");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.footwork");

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
    }

    @Test
    void aLayerUsesOnlyThoseBeforeIt() {
        assertArrowsPointBack(LAYERS);
    }

    @Test
    void soDoesAPartOfTheMotor() {
        assertArrowsPointBack(MOTOR_PARTS);
    }

    @Test
    void theMotorsRulesAreReachedOnlyThroughItsTick() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..motor..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..motor.walk", "..motor.jump", "..motor.travel", "..motor.moves")
                .check(PRODUCT);
    }

    @Test
    void noTwoPackagesUseEachOther() {
        slices().matching("dev.footwork.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageFitsOnOneScreen() {
        Map<String, Long> files = PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        assertThat(files)
                .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_FILES_IN_A_PACKAGE));
    }

    @ParameterizedTest
    @CsvSource({
        "javafx.., workbench",
        "org.controlsfx.., workbench",
        "org.jfree.., report workbench",
        "java.awt.., report workbench",
        "com.fasterxml.., files engines checks workspace cli",
        "org.apache.batik.., report",
        "org.apache.commons.csv.., files",
        "picocli.., cli",
        "de.javagl.., files",
        "org.locationtech.., files",
        "org.hipparchus.., lab",
        "org.snakeyaml.., engines",
        "org.lwjgl.., input files.decode"
    })
    void aLibraryStaysWhereItBelongs(String library, String layers) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(layers.split(" "))))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void modelsKnowNoControls() {
        noClasses()
                .that()
                .resideInAnyPackage("..workbench.model..", "..workbench.figure..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(PRODUCT);
    }

    @Test
    void theCoreGivesTheSameBitsOnEveryMachine() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .callMethodWhere(describe("may differ between machines or runs", ArchitectureTest::isUnrepeatable))
                .check(PRODUCT);
    }

    @Test
    void theCoreHasNoMutableStatics() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(CORE)
                .and()
                .areStatic()
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    @Test
    void theMoverAndTheMotorNeverTakeYForHeight() {
        noClasses()
                .that()
                .resideInAnyPackage("..mover..", "..motor..")
                .should()
                .accessFieldWhere(describe(
                        "is a vector's y",
                        (JavaFieldAccess access) -> access.getName().equals("y")))
                .orShould()
                .callMethodWhere(describe(
                        "is a vector's y",
                        (JavaMethodCall call) -> call.getName().equals("y")))
                .check(PRODUCT);
    }

    @Test
    void theMotorCannotAskWhichPresetItRuns() {
        noClasses()
                .that()
                .resideInAnyPackage("..motor..", "..mover..", "..replay..", "dev.footwork.lab..")
                .and()
                .resideOutsideOfPackage("..motor.settings")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Preset.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheEntryPointTouchesTheConsole() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Main")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    private static void assertArrowsPointBack(List<String> layers) {
        for (int i = 1; i < layers.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(layers.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(layers.subList(i, layers.size())))
                    .check(PRODUCT);
        }
    }

    private static boolean isUnrepeatable(JavaMethodCall call) {
        String owner = call.getTargetOwner().getName();
        String name = call.getName();
        if (owner.equals("java.lang.Math")) {
            return !EXACT_MATH.contains(name);
        }
        if (owner.startsWith("org.joml.")) {
            return owner.matches(".*(Math|Quaternion|AxisAngle).*") || name.matches("(?i).*(angle|rotat|euler).*");
        }
        return owner.matches("java\\.lang\\.(System|Thread)|java\\.time\\..*|.*Random.*") && !name.equals("arraycopy");
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.footwork." + layer + "..").toArray(String[]::new);
    }
}
