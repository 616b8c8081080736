package parlour.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.files.StoryFiles;

class FileEditsTest {
    private static final StoryFiles STORY = StoryFiles.of(
                    "one.ink", "# title: One // mine\nINCLUDE ./Two.ink // note\n// INCLUDE two.ink\nHi.\n")
            .withText("two.ink", "")
            .withText("three.ink", "  INCLUDE two.ink\nBye.");

    @Test
    void aNewFileIsIncludedBeneathTheTop() {
        assertThat(FileEdits.add(STORY, "four.ink", "").mainText())
                .isEqualTo(STORY.mainText().replace("note\n", "note\nINCLUDE four.ink\n"));
        assertThat(FileEdits.add(StoryFiles.of("a.ink", "# title: A"), "b.ink", "")
                        .mainText())
                .isEqualTo("# title: A\nINCLUDE b.ink\n");
        assertThat(FileEdits.add(StoryFiles.of("a.ink", "INCLUDE b.ink"), "b.ink", "")
                        .mainText())
                .isEqualTo("INCLUDE b.ink");
    }

    @Test
    void renamingMendsEveryIncludeHoweverItIsWritten() {
        assertThat(FileEdits.rename(STORY, "two.ink", "2.ink").texts().values())
                .containsExactly(STORY.mainText().replace("./Two.ink", "2.ink"), "", "  INCLUDE 2.ink\nBye.");
    }

    @Test
    void removingTakesOutIncludesButNotNotes() {
        assertThat(FileEdits.remove(STORY, "two.ink").texts().values())
                .containsExactly(STORY.mainText().replace("INCLUDE ./Two.ink ", ""), "  Bye.");
    }

    @Test
    void noFileTakesAnothersName() {
        assertThatThrownBy(() -> FileEdits.add(STORY, "two.ink", "")).hasMessageContaining("Two files");
        assertThatThrownBy(() -> FileEdits.rename(STORY, "two.ink", "THREE.ink"))
                .hasMessageContaining("Two files");
        assertThat(Naming.free("Two.ink", List.of("two.ink", "two-2.ink"))).isEqualTo("Two-3.ink");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../a", "/a", "C:a", "a\\b", ".hidden", "a // b", "a#b"})
    void aNameMustBeSafeInAFolderAndInInk(String typed) {
        assertThatThrownBy(() -> FileEdits.nameFor(typed)).hasMessageContaining("like cave.ink");
    }

    @ParameterizedTest
    @ValueSource(strings = {"The Cave", "#1 {of} 2 | 3 // 4 -> 5 <> \\ [6]"})
    void aTitleAndAnAuthorComeOutAsTyped(String typed) {
        StoryFiles named = FileEdits.entitle(STORY, typed, typed);
        assertThat(Summary.of(named)).isEqualTo(new Summary(typed, typed, "Hi."));
        assertThat(named.mainText()).contains(" // mine\n");
    }
}
