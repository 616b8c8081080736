package parlour.story.edit;

import parlour.text.Language;

/** The three scenes that a new story starts from, in the language that its writer reads. */
public final class StarterStory {
    private StarterStory() {}

    /** Its ink, under a title for the writer to change. */
    public static String ink(Language language) {
        return ink(language, language.say("starter.title"));
    }

    /** Its ink, under a title as someone typed it. */
    public static String ink(Language language, String title) {
        String gate = language.say("starter.gate");
        String garden = language.say("starter.garden");
        String nettles = language.say("starter.nettles");
        return String.join(
                "\n",
                "# title: " + InkText.escapeTag(title),
                "# author: " + language.say("starter.author"),
                language == Language.ENGLISH ? "" : "# language: " + language.tag() + "\n",
                "// " + language.say("starter.note.notes"),
                "",
                "// " + language.say("starter.note.arrow"),
                "-> " + gate,
                "",
                "// " + language.say("starter.note.scene"),
                "=== " + gate + " ===",
                language.say("starter.gate.words"),
                "+ [" + language.say("starter.gate.push") + "] -> " + garden,
                "+ [" + language.say("starter.gate.climb") + "] -> " + nettles,
                "",
                "// " + language.say("starter.note.ending"),
                "=== " + garden + " ===",
                language.say("starter.garden.words"),
                "# ending: win " + language.say("starter.garden.ending"),
                "-> END",
                "",
                "=== " + nettles + " ===",
                language.say("starter.nettles.words"),
                "# ending: lose " + language.say("starter.nettles.ending"),
                "-> END",
                "");
    }
}
