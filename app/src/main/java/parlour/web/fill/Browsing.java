package parlour.web.fill;

import parlour.web.Links;
import parlour.web.Visit;

/** The tag or the search that a visitor picked a story from, which "Play another" keeps to. Either may be empty. */
public record Browsing(String tag, String search) {
    static Browsing of(Visit visit) {
        return new Browsing(visit.query("tag").strip(), visit.query("q").strip());
    }

    /** An address that keeps to it. */
    public String link(String path) {
        return Links.of(path, "tag", tag, "q", search);
    }

    /** The address of any other story than the named one. */
    public String after(String name) {
        return Links.of(link("/fill"), "after", name);
    }
}
