package parlour.browser;

import parlour.text.Json;
import parlour.text.Language;

/** Lets a page choose the engine's language, and have the wording of messages for its own scripts. */
final class LanguageCalls {
    private LanguageCalls() {}

    static void addTo(Face face) {
        face.on("language.choose", tag -> {
            face.speak(Language.find(tag.text()).orElse(Language.ENGLISH));
            return face.language().tag();
        });
        face.on(
                "language.wordings",
                parts -> face.language()
                        .wordings(parts.items().stream().map(Json::text).toList()));
    }
}
