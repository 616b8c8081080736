package parlour.offline;

import java.util.ArrayList;
import java.util.List;
import parlour.fill.Dictionary;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.read.TemplateWriter;
import parlour.text.Json;
import parlour.text.Language;
import parlour.text.Sha256;

/** Fill-ins and clozes that play with no server: as a page of their own, or as part of another. See fill/pack.js. */
public final class FillPack {
    private final List<Template> templates;
    private final List<ClozeLevel> levels;
    private final Dictionary dictionary;

    /** A pack with each cloze at these levels, and the user's word lists that its dice need. */
    public FillPack(List<Template> templates, List<ClozeLevel> levels, Dictionary dictionary) {
        this.templates = List.copyOf(templates);
        this.levels = List.copyOf(levels);
        this.dictionary = dictionary;
    }

    /** The pack as a page of its own. */
    public OfflinePage page() {
        String only = templates.size() == 1 ? templates.get(0).title() : "";
        OfflinePage page = new OfflinePage(only.isBlank() ? Language.ENGLISH.say("fill.pack") : only)
                .style("site/parlour.css")
                .style("site/controls.css")
                .style("site/reading.css")
                .script("fill/exported.js")
                .body(language -> "<main><div data-reading-menu></div><div id=\"fill\"></div></main>");
        return addTo(page);
    }

    /** Gives a page what {@code showPack} needs: the styles, the messages, and the data called "fill". */
    public OfflinePage addTo(OfflinePage page) {
        List<Object> entries = new ArrayList<>();
        for (Template template : templates) {
            if (template.isCloze()) {
                levels.forEach(level -> entries.add(
                        entry(level.of(Cloze.of(template)).template(), levels.size() > 1 ? level.keyword() : "")));
            } else {
                entries.add(entry(template, ""));
            }
        }
        return page.style("fill/fill.css")
                .style("fill/sheet.css")
                .style("fill/cloze.css")
                .messages("fill", "cloze", "reading")
                .data("fill", Json.object("entries", entries, "words", dictionary.listsFor(templates)));
    }

    /** Its id is made from its text, so that words kept for one edition never land in the blanks of another. */
    private static Object entry(Template template, String level) {
        String source = TemplateWriter.write(template);
        return Json.object(
                "id",
                Sha256.hex(level + source).substring(0, 10),
                "title",
                template.title(),
                "theme",
                template.tags().isEmpty() ? "" : template.tags().get(0),
                "language",
                template.language(),
                "level",
                level,
                "cloze",
                template.isCloze(),
                "size",
                template.isCloze()
                        ? template.blanks().size()
                        : template.questions().size(),
                "source",
                source);
    }
}
