package parlour.story.map;

import java.util.Locale;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Box.Role;
import parlour.story.chart.Phrases;
import parlour.story.map.Drawing.Point;
import parlour.text.Language;

/**
 * Writes a drawing as SVG. Colours are attributes, not styles: the file then looks right by itself, passes a strict
 * content security policy inside a page, and lets that page's stylesheet recolour it by class.
 */
final class Svg {
    private static final String FONTS = "'Iowan Old Style', 'Palatino Linotype', Palatino, Charter, Georgia, serif";
    private static final String PAPER = "#fffdf8";
    private static final String FRAME = "#f7efdf";
    private static final String INK = "#2d2320";
    private static final String SOFT = "#655549";
    private static final String PEN = "#1c3fa8";
    private static final String BAD = "#a32318";
    private static final double MARGIN = 22;
    private static final double TITLE_ROOM = 50;

    private record Colours(String fill, String line) {}

    private final SvgWriter out = new SvgWriter();

    private final Language language;

    private Svg(Language language) {
        this.language = language;
    }

    static String of(String title, Drawing drawing, Language language) {
        Svg svg = new Svg(language);
        svg.page(Phrases.shortened(title, 60), drawing);
        return svg.out.toString();
    }

    private void page(String title, Drawing drawing) {
        double width = Math.ceil(Math.max(drawing.width(), Lettering.TITLE.width(title)) + 2 * MARGIN);
        double height = Math.ceil(drawing.height() + TITLE_ROOM + 2 * MARGIN);
        String viewBox = "0 0 " + SvgWriter.number(width) + " " + SvgWriter.number(height);
        out.element("svg")
                .with("xmlns", "http://www.w3.org/2000/svg")
                .with("class", "chart")
                .with("role", "img")
                .with("width", width)
                .with("height", height)
                .with("viewBox", viewBox)
                .with("font-family", FONTS)
                .with("text-anchor", "middle")
                .open();
        out.element("title").text(language.say("chart.title", title));
        out.element("rect")
                .with("class", "paper")
                .with("width", width)
                .with("height", height)
                .with("fill", PAPER)
                .empty();
        double left = (width - drawing.width()) / 2;
        Drawing.Shape start = drawing.shapes().get(0);
        double half = Lettering.TITLE.width(title) / 2 + MARGIN;
        double overStart = left + start.corner().x() + start.inscription().width() / 2;
        out.element("text")
                .with("class", "title")
                .with("x", Math.max(half, Math.min(width - half, overStart)))
                .with("y", MARGIN + 26)
                .with("font-size", Lettering.TITLE.size())
                .with("font-weight", "bold")
                .with("fill", INK)
                .text(title);
        out.element("g")
                .with("transform", moved(new Point(left, MARGIN + TITLE_ROOM)))
                .open();
        drawing.frames().forEach(this::frame);
        drawing.routes().forEach(this::arrow);
        drawing.routes().forEach(this::label);
        drawing.frames().forEach(this::nameplate);
        drawing.shapes().forEach(this::box);
        out.close("g");
        out.close("svg");
    }

    private void frame(Drawing.Frame frame) {
        out.element("path")
                .with("class", "frame")
                .with("transform", moved(frame.corner()))
                .with("d", PathData.rounded(frame.width(), frame.height(), 14, 0))
                .with("fill", FRAME)
                .with("stroke", "#dccbab")
                .empty();
    }

    /** Written after the arrows, and over them, since they come in at the top of a frame. */
    private void nameplate(Drawing.Frame frame) {
        for (String name : Lettering.HEADING.wrap(Inscription.spaced(frame.knot()), frame.width() - 32, 1)) {
            out.element("g")
                    .with("class", "knot")
                    .with("transform", moved(frame.corner()))
                    .open();
            out.element("rect")
                    .with("x", 10)
                    .with("y", 7)
                    .with("width", Lettering.HEADING.width(name) + 12)
                    .with("height", 19)
                    .with("fill", FRAME)
                    .empty();
            out.element("text")
                    .with("x", 14)
                    .with("y", 21)
                    .with("text-anchor", "start")
                    .with("font-size", Lettering.HEADING.size())
                    .with("font-weight", "bold")
                    .with("font-variant", "small-caps")
                    .with("fill", SOFT)
                    .text(name);
            out.close("g");
        }
    }

    private void arrow(Drawing.Route route) {
        Arrow arrow = route.arrow();
        String dashes = switch (arrow.kind()) {
            case ONWARD -> "";
            case TUNNEL -> "7 5";
            case THREAD -> "9 4 1 4";
            case CLOSED -> "1 5";
        };
        out.element("g")
                .with("class", "arrow")
                .with("data-from", arrow.from())
                .with("data-to", arrow.to())
                .open();
        out.element("path")
                .with("class", "line")
                .with("d", PathData.line(route.points()))
                .with("fill", "none")
                .with("stroke", SOFT)
                .with("stroke-width", 1.4)
                .with("stroke-linecap", "round")
                .with("stroke-dasharray", dashes)
                .empty();
        out.element("path")
                .with("class", "head")
                .with("d", PathData.head(route.points()))
                .with("fill", SOFT)
                .empty();
        out.close("g");
    }

    private void label(Drawing.Route route) {
        Inscription inscription = route.label();
        if (!inscription.lines().isEmpty()) {
            out.element("g")
                    .with("class", "label")
                    .with("transform", moved(route.corner()))
                    .open();
            out.element("rect")
                    .with("class", "paper")
                    .with("width", inscription.width())
                    .with("height", inscription.height())
                    .with("rx", 6)
                    .with("fill", PAPER)
                    .empty();
            write(inscription, PEN, false);
            out.close("g");
        }
    }

    private void box(Drawing.Shape shape) {
        Box box = shape.box();
        Inscription inscription = shape.inscription();
        boolean faulty = !box.problems().isEmpty();
        Colours colours = coloursOf(box.role());
        String classes =
                "box " + nameOf(box.role()) + (faulty ? " faulty" : "") + (box.unreachable() ? " unreachable" : "");
        out.element("g")
                .with("class", classes)
                .with("transform", moved(shape.corner()))
                .with("data-box", box.id())
                .with("data-file", box.position().file())
                .with("data-line", box.position().line())
                .open();
        out.element("title")
                .text((box.scene().isEmpty() ? box.caption(language) : box.scene()) + " (" + box.position() + ")");
        out.element("path")
                .with("class", "edge")
                .with("d", outlineOf(box.role(), inscription))
                .with("fill", box.unreachable() ? PAPER : colours.fill())
                .with("stroke", faulty ? BAD : colours.line())
                .with("stroke-width", faulty ? 3 : 1.4)
                .with("stroke-dasharray", box.unreachable() ? "4 4" : "")
                .empty();
        if (box.role() == Role.WIN) {
            out.element("path")
                    .with("class", "rim")
                    .with("d", PathData.rounded(inscription.width(), inscription.height(), radiusOf(inscription), 3.5))
                    .with("fill", "none")
                    .with("stroke", colours.line())
                    .empty();
        }
        write(inscription, box.role() == Role.START ? PAPER : colours.line(), box.role() == Role.SCENE);
        if (faulty) {
            warning(new Point(inscription.width() - 4, 2));
        }
        out.close("g");
    }

    private void warning(Point centre) {
        out.element("g")
                .with("class", "warning")
                .with("transform", moved(centre))
                .open();
        out.element("path")
                .with("d", "M0 -12L12 9H-12Z")
                .with("fill", BAD)
                .with("stroke", BAD)
                .with("stroke-width", 3)
                .with("stroke-linejoin", "round")
                .empty();
        out.element("text")
                .with("y", 7)
                .with("font-size", 15)
                .with("font-weight", "bold")
                .with("fill", PAPER)
                .text("!");
        out.close("g");
    }

    private void write(Inscription inscription, String accent, boolean smallCapitals) {
        double top = (inscription.height() - inscription.textHeight()) / 2;
        for (Inscription.Line line : inscription.lines()) {
            Lettering lettering = line.purpose().lettering();
            String colour = switch (line.purpose()) {
                case BANNER, NAME -> accent;
                case WORDS -> INK;
                case CHOICE -> PEN;
                case FLAG -> BAD;
            };
            boolean bold = line.purpose() != Inscription.Purpose.WORDS && line.purpose() != Inscription.Purpose.CHOICE;
            double baseline = top + lettering.lineHeight() / 2 + lettering.size() * 0.33;
            out.element("text")
                    .with("class", nameOf(line.purpose()))
                    .with("x", inscription.width() / 2)
                    .with("y", baseline)
                    .with("font-size", lettering.size())
                    .with("font-weight", bold ? "bold" : "")
                    .with("font-style", line.purpose() == Inscription.Purpose.CHOICE ? "italic" : "")
                    .with(
                            "font-variant",
                            smallCapitals && line.purpose() == Inscription.Purpose.NAME ? "small-caps" : "")
                    .with("fill", colour)
                    .text(line.text());
            top += lettering.lineHeight();
        }
    }

    private static String outlineOf(Role role, Inscription inscription) {
        if (inscription.lines().isEmpty()) {
            return PathData.diamond(inscription.width());
        }
        return switch (role) {
            case SCENE -> PathData.rounded(inscription.width(), inscription.height(), 5, 0);
            case LOSE -> PathData.cut(inscription.width(), inscription.height(), 14);
            case START, WIN, END ->
                PathData.rounded(inscription.width(), inscription.height(), radiusOf(inscription), 0);
        };
    }

    private static double radiusOf(Inscription inscription) {
        return Math.min(26, inscription.height() / 2);
    }

    private static Colours coloursOf(Role role) {
        return switch (role) {
            case START -> new Colours(INK, INK);
            case SCENE -> new Colours("#fff6e2", "#6b4a1e");
            case WIN -> new Colours("#e6f3e2", "#285c3d");
            case LOSE -> new Colours("#f9e7e1", "#7c2a2a");
            case END -> new Colours("#eeebe6", SOFT);
        };
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String moved(Point corner) {
        return "translate(" + SvgWriter.number(corner.x()) + " " + SvgWriter.number(corner.y()) + ")";
    }
}
