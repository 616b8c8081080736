package parlour.web.fill;

import parlour.fill.Template;
import parlour.fill.page.FillForm;
import parlour.fill.read.TemplateWriter;
import parlour.library.ShelvedTemplate;
import parlour.web.Links;

/**
 * A template as its pages offer it. The server keeps nothing between them, so each form carries the template's name,
 * or for one that a visitor made, its whole source.
 */
public record FillOffer(String name, String source, FillForm form) {
    static FillOffer of(ShelvedTemplate shelved) {
        return new FillOffer(shelved.name(), "", new FillForm(shelved.template()));
    }

    /** A template that is not in the library. */
    public static FillOffer made(Template template) {
        return new FillOffer("", TemplateWriter.write(template), new FillForm(template));
    }

    /** Whether a visitor made it, rather than picked it from the library. */
    public boolean isMade() {
        return name.isEmpty();
    }

    public Template template() {
        return form.template();
    }

    /** Where its form is posted. For a library's template that is its own page, which reloading then finds again. */
    public String address(Browsing browsing) {
        return isMade() ? "/fill" : browsing.link("/fill/play/" + Links.segment(name));
    }
}
