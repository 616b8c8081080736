package parlour.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.classes.SceneAnchor.SceneSketch;

/** Each story is its scenes, written as "name: words". The comment begins on the cave. */
class SceneAnchorTest {
    private static final String HALL = "hall: a long hall";
    private static final String CAVE = "cave: bats hang from the roof";
    private static final String LAKE = "lake: still water";

    private SceneAnchor anchor = SceneAnchor.on("cave", story(HALL, CAVE, LAKE));

    @Test
    void aRewrittenSceneKeepsItsComment() {
        assertThat(after(HALL, "cave: nothing like before", LAKE, "new: a new scene"))
                .isEqualTo("cave");
    }

    @Test
    void aRenamedSceneIsKnownByItsWordsWhereverItHasMoved() {
        assertThat(after("attic: dust", "den: bats hang from the high roof", HALL, LAKE))
                .isEqualTo("den");
    }

    @Test
    void aSceneThatIsRenamedAndRewrittenIsKnownByItsPlace() {
        assertThat(after(HALL, "den: nothing like before", LAKE)).isEqualTo("den");
    }

    @Test
    void aNewSceneThatTakesTheOldNameDoesNotTakeTheComment() {
        assertThat(after(HALL, "den: bats hang from the roof", LAKE, "cave: empty"))
                .isEqualTo("den");
    }

    @Test
    void aCopyOfTheSceneDoesNotTakeTheComment() {
        assertThat(after(HALL, CAVE, "cave_2: bats hang from the roof", LAKE)).isEqualTo("cave");
    }

    @Test
    void aDeletedScenesCommentGoesToNoOtherAndReturnsWithIt() {
        assertThat(after(HALL, LAKE)).isEmpty();
        assertThat(after(HALL, "attic: dust", LAKE)).isEmpty();
        assertThat(after(HALL, "attic: dust", LAKE, CAVE)).isEqualTo("cave");
    }

    private String after(String... scenes) {
        anchor = SceneAnchor.parse(anchor.in(story(scenes)).json());
        return anchor.place();
    }

    private static List<SceneSketch> story(String... scenes) {
        return Stream.of(scenes)
                .map(scene -> scene.split(": ", 2))
                .map(parts -> new SceneSketch(parts[0], parts[0], parts[1]))
                .toList();
    }
}
