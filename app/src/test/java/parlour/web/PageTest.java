package parlour.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.unbescape.html.HtmlEscape;
import parlour.text.Json;
import parlour.text.Language;

class PageTest {
    @Test
    void eachLanguageAndSetOfPartsKeepsItsOwnWordingInsideItsAttribute() {
        for (Language language : Language.spoken()) {
            Page page = new Page("/", false, "", "", language, Optional.empty(), false);
            for (List<String> parts : List.of(List.of("site"), List.of("site", "error", "workshop"))) {
                String[] element = page.wordings(String.join(" ", parts)).split("'", -1);

                assertThat(element).hasSize(3);
                assertThat(HtmlEscape.unescapeHtml(element[1])).isEqualTo(Json.write(language.wordings(parts)));
            }
        }
    }
}
