package dev.footwork.workbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class WorkbenchArchitectureTest {
    private static final JavaClasses WORKBENCH = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackagesOf(Workbench.class);

    @Test
    void onlyTheWiringKnowsAllTheModels() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Workbench.class, MainWindow.class, Models.class)
                .and()
                .haveNameNotMatching("dev\\.footwork\\.workbench\\.\\w+Wiring")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.footwork\\.workbench\\.(Models|\\w+Wiring)")
                .because("a class is handed just what it uses, through its constructor")
                .check(WORKBENCH);
    }
}
