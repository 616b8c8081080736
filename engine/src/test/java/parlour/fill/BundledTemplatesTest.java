package parlour.fill;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.fill.read.TemplateReader;
import parlour.testing.TestFiles;
import parlour.text.FamilyFilter;

class BundledTemplatesTest {
    static Stream<Named<Template>> each() throws IOException {
        return bundled().stream().map(template -> Named.of(template.title(), template));
    }

    @ParameterizedTest
    @MethodSource("each")
    void aTemplateHasATitleTagsAndKnownBlanksToSuitItsLength(Template template) {
        assertThat(template.title()).isNotBlank();
        assertThat(template.tags()).isNotEmpty();
        assertThat(template.blanks()).allMatch(blank -> blank.category().isPresent());
        boolean forBeginners =
                template.tags().contains("beginners") || template.tags().contains("principiantes");
        assertThat(template.questions())
                .hasSizeBetween(
                        forBeginners ? 3 : 7, forBeginners ? 5 : template.tags().contains("long") ? 30 : 20);
    }

    @ParameterizedTest
    @MethodSource("each")
    void theDictionaryFillsItIntoCleanFinishedProse(Template template) {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            List<String> words = template.completed(List.of(), Dictionary.bundled(), random);
            assertThat(words).doesNotContain("");
            assertThat(template.fill(words).text())
                    .doesNotContain("{", "}")
                    .doesNotContainIgnoringCase("a/an")
                    .matches(text -> FamilyFilter.allows(text, template.language()));
        }
    }

    @Test
    void thereAreFortyAndNoTwoAskForTheSameCategories() throws IOException {
        assertThat(bundled().stream().map(BundledTemplatesTest::categories))
                .hasSizeGreaterThanOrEqualTo(40)
                .doesNotHaveDuplicates();
        assertThat(bundled()).extracting(Template::title).doesNotHaveDuplicates();
    }

    @Test
    void theyUseThirtyCategoriesIncludingTheOddOnes() throws IOException {
        assertThat(bundled().stream()
                        .flatMap(template -> categories(template).stream())
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(30)
                .contains(
                        "pronoun", "exclamation", "plural-noun", "verb-past", "place", "state-of-being", "canned-meat");
    }

    @Test
    void fiveOrMoreMakeAComputerPack() throws IOException {
        List<Set<String>> pack = bundled().stream()
                .filter(template -> template.tags().contains("computers"))
                .map(BundledTemplatesTest::categories)
                .toList();
        assertThat(pack)
                .hasSizeGreaterThanOrEqualTo(5)
                .allMatch(ids -> ids.stream().anyMatch(id -> id.startsWith("computer-")));
        assertThat(pack.stream().flatMap(Set::stream))
                .contains("computer-part", "computer-company", "computer-verb-past");
    }

    private static Set<String> categories(Template template) {
        return template.blanks().stream()
                .flatMap(blank -> blank.category().stream())
                .map(Category::id)
                .collect(toSet());
    }

    private static List<Template> bundled() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/parlour/templates"))) {
            return files.sorted()
                    .flatMap(file -> TemplateReader.read(TestFiles.text(file), file.toString()).templates().stream())
                    .toList();
        }
    }
}
