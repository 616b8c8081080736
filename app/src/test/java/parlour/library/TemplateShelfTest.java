package parlour.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.fill.read.TemplateReader;
import parlour.text.AlreadyExistsException;

class TemplateShelfTest {
    @TempDir
    Path folder;

    private TemplateShelf shelf;

    @BeforeEach
    void open() {
        shelf = new TemplateShelf(new Library(folder));
    }

    @Test
    void aBadFileIsNamedAndHidesNoOthers() throws IOException {
        int bundled = shelf.all().size();
        write("good.txt", "A NOUN.");
        write("bad.txt", "{noun|what}");
        write("plain.txt", "No blanks.");

        assertThat(shelf.all()).hasSize(bundled + 1);
        assertThat(shelf.problems()).hasSize(2).anyMatch(line -> line.contains("bad.txt:1"));
    }

    @Test
    void anEditShowsAtOnce() throws IOException {
        write("mine.txt", "A {noun}.");
        assertThat(shelf.get("mine").questions()).hasSize(1);

        write("mine.txt", "A {noun} can {verb}.");
        assertThat(shelf.get("Mine").questions()).hasSize(2);
    }

    @Test
    void anEditWithinOneTickOfTheClockIsSeen() throws IOException {
        write("mine.txt", "A {noun} runs.");
        Path file = shelf.get("mine").file().path();
        FileTime tick = Files.getLastModifiedTime(file);

        write("mine.txt", "{noun} {verb}.");
        Files.setLastModifiedTime(file, tick);

        assertThat(shelf.get("mine").questions()).hasSize(2);
    }

    @Test
    void eachStoryInAPackHasANameOfItsOwn() throws IOException {
        write("pack.json", "[{\"title\": \"Zoo\", \"text\": \"{noun}\"}, {\"title\": \"Zoo\", \"text\": \"{verb}\"}]");

        assertThat(shelf.tagged("pack")).map(ShelvedTemplate::name).containsExactly("pack-zoo", "pack-zoo-2");
    }

    @Test
    void theNextTemplateIsAnyInTheReadersLanguageButTheLast() {
        Random random = new Random(1);
        Set<String> picked = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            picked.add(shelf.random(random, "homework").name());
        }

        assertThat(picked)
                .doesNotContain("homework")
                .hasSize((int) shelf.all().stream()
                                .filter(shelved -> shelved.template().language().equals("en"))
                                .count()
                        - 1);
    }

    @Test
    void nothingIsOverwrittenUnasked() {
        shelf.save(TemplateReader.readOne("title: My Day\n\n{noun}"), false);
        var second = TemplateReader.readOne("title: my day\n\n{verb}");

        assertThatThrownBy(() -> shelf.save(second, false)).isInstanceOf(AlreadyExistsException.class);
        assertThat(shelf.save(second, true).template()).isEqualTo(second);
    }

    @Test
    void aTemplateSavedByTheFirstReleaseStillOpens() {
        var template = TemplateShelf.read(Path.of("src/test/resources/released/1.0/template.txt"))
                .templates()
                .get(0);

        assertThat(template.title()).isEqualTo("Sets");
        assertThat(template.tags()).containsExactly("school", "maths");
        assertThat(template.fill(template.answers()).text())
                .isEqualTo("Ada put an owl in {braces}.\nAda likes foxes\\ and C:\\temp.\n");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("templates")).resolve(name), text);
    }
}
