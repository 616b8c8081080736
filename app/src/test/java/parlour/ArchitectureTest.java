package parlour;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows that docs/architecture.md draws. */
class ArchitectureTest {
    private static final JavaClasses PARLOUR = new ClassFileImporter()
            .withImportOption(place -> !place.contains("test-classes") && !place.contains("-tests.jar"))
            .importPackages("parlour");

    @Test
    void eachPackageImportsOnlyThoseBeneathIt() {
        List<String> order = List.of(
                "text pdf story fill twine offline workshop browser games room classes library store app web cli"
                        .split(" "));
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name : order) {
            layers = layers.layer(name).definedBy("parlour." + name + "..");
        }
        layers = layers.whereLayer("text").mayNotAccessAnyLayer();
        for (String name : order.subList(1, order.size())) {
            List<String> beneath = switch (name) {
                case "story", "fill" -> List.of("text", "pdf");
                case "games" -> List.of("text");
                case "room", "classes" -> List.of("text", "story", "fill");
                default -> order.subList(0, order.indexOf(name));
            };
            layers = layers.whereLayer(name).mayOnlyAccessLayers(beneath.toArray(String[]::new));
        }
        layers.check(PARLOUR);
    }

    @ParameterizedTest
    @CsvSource({"parlour.story.(*)..", "parlour.fill.(*)..", "parlour.twine.(*)..", "parlour.web.(*).."})
    void theStagesOfAPartFormNoCircle(String packages) {
        slices().matching(packages)
                .should()
                .beFreeOfCycles()
                .allowEmptyShould(true)
                .check(PARLOUR);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli, cli",
        "org.jline, cli",
        "io.javalin, web",
        "org.eclipse.jetty, web",
        "gg.jte, web",
        "com.google.zxing, web",
        "javax.jmdns, web.lan",
        "java.sql, store",
        "org.jdbi, store",
        "org.flywaydb, store",
        "com.zaxxer, store",
        "org.eclipse.elk, story.map",
        "org.apache.pdfbox, pdf",
        "com.github.weisj, pdf",
        "net.coobird, pdf",
        "opennlp, fill.make",
        "org.roaringbitmap, games",
        "de.siegmar, games",
        "com.fasterxml, games.read",
        "org.dhatim, games.read"
    })
    void eachLibraryHasOneHome(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(PARLOUR);
    }

    @Test
    void theRulesNeverPrintSleepOrReadTheClock() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "parlour.games..", "parlour.story..", "parlour.fill..", "parlour.room..", "parlour.classes..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(Thread.class, "sleep", long.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PARLOUR);
    }
}
