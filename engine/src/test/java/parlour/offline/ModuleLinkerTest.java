package parlour.offline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleLinkerTest {
    private static final String SHARED = "export const one = 1;\nexport async function two() {}\n";

    @Test
    void aModuleComesOnceAndBeforeThoseThatImportIt() {
        String linked = link("""
                import {
                  one as first,
                  two,
                } from "../site/shared.js";
                import * as all from "../site/shared.js";
                /** @type {import("./other.js").Type} */
                const price = "$1";
                """);

        assertThat(linked)
                .containsOnlyOnce("const one = 1;")
                .containsSubsequence(
                        "return { one, two };",
                        "const { one: first, two } = $module0;",
                        "const all = $module0;",
                        "\"$1\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export default 1;",
                "export let count = 0;",
                "export { one } from \"../site/shared.js\";",
                "import shared from \"../site/shared.js\";",
                "import { three } from \"../site/shared.js\";",
                "import \"./main.js\";",
                "const later = await import(\"../site/shared.js\");",
                "const here = import.meta.url;"
            })
    void whatWouldNotMeanTheSameIsRefusedByName(String source) {
        assertThatThrownBy(() -> link(source)).hasMessageContaining("part/main.js");
    }

    private static String link(String main) {
        return ModuleLinker.link(List.of("part/main.js"), Map.of("part/main.js", main, "site/shared.js", SHARED)::get);
    }
}
