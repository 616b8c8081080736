package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.FilledStory;
import parlour.fill.SharedStory;
import parlour.fill.Template;
import parlour.fill.read.TemplateReader;
import parlour.store.ShareStore;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

class SharingTest {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @ParameterizedTest
    @EnumSource
    void aSharedStoryLastsUntilItIsDeleted(Kind kind) {
        Sharing sharing = open(kind, Sharing.Limits.USUAL);
        String id = sharing.share(story("🐸 <b>"), "ada");

        assertThat(sharing.get(id).story()).isEqualTo(story("🐸 <b>"));
        assertThat(sharing.sharedBy("ada")).map(SharedStory::id).containsExactly(id);
        assertThat(sharing.latest()).hasSize(1);
        assertThat(sharing.sharedBy("bo")).isEmpty();

        sharing.delete(sharing.get(id));
        assertThatThrownBy(() -> sharing.get(id)).isInstanceOf(NotFoundException.class);
    }

    @ParameterizedTest
    @EnumSource
    void aMakerGetsOneLinkForOneStory(Kind kind) {
        Sharing sharing = open(kind, Sharing.Limits.USUAL);
        String id = sharing.share(story("owl"), "ada");

        assertThat(sharing.share(story("owl"), "ada")).isEqualTo(id);
        assertThat(sharing.share(story("owl"), "bo")).isNotEqualTo(id);
    }

    @Test
    void aRudeAnswerIsFoundEvenInTwoHalves() {
        Sharing sharing = open(Kind.SQLITE, Sharing.Limits.USUAL);
        FilledStory story = TemplateReader.readOne(
                        "A {noun} and a {noun} went for a long walk in the park. Oh sh{noun}")
                .fill(List.of("hat", "sh1t", "it"));

        assertThat(Sharing.unfitAnswers(story)).containsExactly(1, 2);
        assertThatThrownBy(() -> sharing.share(story, "ada")).hasMessageContaining("choose another word");
        assertThat(sharing.latest()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"title: sh1t\n\n{noun}", "Oh sh1t, {noun}", "{sh1t thing}"})
    void anAuthorsOwnWordsAreNotHeldAgainstAPlayer(String source) {
        Template template = TemplateReader.readOne(source);

        assertThat(Sharing.isFit(template)).isFalse();
        assertThat(Sharing.unfitAnswers(template.fill(List.of("hat")))).isEmpty();
    }

    @Test
    void whatIsStoredHasLimits() {
        int size = ShareStore.sizeOf(story("a"));
        Sharing sharing = open(Kind.SQLITE, new Sharing.Limits(size, 2, 3L * size));

        assertThatThrownBy(() -> sharing.share(story("aa"), "ada")).isInstanceOf(TooLargeException.class);
        sharing.share(story("a"), "ada");
        sharing.share(story("b"), "ada");
        assertThatThrownBy(() -> sharing.share(story("c"), "ada")).hasMessageContaining("limit of 2");
        sharing.share(story("c"), "bo");
        assertThatThrownBy(() -> sharing.share(story("d"), "bo")).hasMessageContaining("Ask the host");
    }

    private Sharing open(Kind kind, Sharing.Limits limits) {
        return new Sharing(new ShareStore(databases.open(kind)), Clock.systemUTC(), limits);
    }

    private static FilledStory story(String word) {
        return TemplateReader.readOne("title: T\n\nMy {noun1}.").fill(List.of(word));
    }
}
