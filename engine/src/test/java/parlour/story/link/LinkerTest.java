package parlour.story.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.JsonReader;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.text.SourceLines;

class LinkerTest {
    private static final String CAVE = "-> cave\n=== cave ===\n* [Leave] -> END\n";

    private record Linked(Program program, WeakReference<Container> root) {}

    @Test
    void aProgramNamesItsPlacesWithoutKeepingInksContainers() {
        Linked linked = link(Ink.compile(StoryFiles.of("a.ink", CAVE)).json());

        for (int tries = 0; tries < 10 && linked.root.get() != null; tries++) {
            System.gc();
        }

        assertThat(linked.root.get()).isNull();
        assertThat(linked.program.counters()).containsExactly("cave.0.c-0");
        assertThat(linked.program.position(linked.program.size() - 1)).hasToString("a.json at cave.0.c-0.2");
    }

    private static Linked link(String json) {
        Bytecode story = JsonReader.read(json);
        Program program = Linker.link(story, "a.json", new SourceLines(Map.of()), null, (at, error) -> {});
        return new Linked(program, new WeakReference<>(story.root()));
    }
}
