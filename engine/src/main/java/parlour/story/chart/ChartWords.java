package parlour.story.chart;

import java.util.Locale;
import parlour.text.HtmlWriter;

/** A map in words: every box, and where each of its arrows leads. */
public final class ChartWords {
    private ChartWords() {}

    /**
     * The chart as a list in HTML.
     *
     * @param editing whether each box's name is a button that names its file and line, for a script to follow
     */
    public static String html(Chart chart, boolean editing) {
        HtmlWriter html = new HtmlWriter().open("ol", "class", "outline");
        for (Box box : chart.boxes()) {
            html.open("li", "id", "box-" + box.id(), "class", box.role().name().toLowerCase(Locale.ROOT));
            if (editing) {
                String line = String.valueOf(box.position().line());
                String file = box.position().file();
                html.open("button", "type", "button", "class", "link", "data-file", file, "data-line", line);
                html.element("b", box.caption(chart.language())).close();
            } else {
                html.element("b", box.caption(chart.language()));
            }
            box.flags(chart.language()).forEach(flag -> html.text(" ").element("span", flag, "class", "flag"));
            if (!box.opening().isEmpty()) {
                html.text(" ").element("span", box.opening(), "class", "opening");
            }
            if (!chart.leaving(box).isEmpty()) {
                html.open("ul");
                for (Arrow arrow : chart.leaving(box)) {
                    html.open("li").text(arrow.sentence(chart.language()) + " ");
                    html.element("a", chart.box(arrow.to()).caption(chart.language()), "href", "#box-" + arrow.to());
                    html.close();
                }
                html.close();
            }
            html.close();
        }
        return html.close().toString();
    }
}
