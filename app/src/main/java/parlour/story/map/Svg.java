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
        out.open(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "class",
                "chart",
                "role",
                "img",
                "width",
                width,
                "height",
                height,
                "viewBox",
                viewBox,
                "font-family",
                FONTS,
                "text-anchor",
                "middle");
        out.text("title", language.say("chart.title", title));
        out.empty("rect", "class", "paper", "width", width, "height", height, "fill", PAPER);
        double left = (width - drawing.width()) / 2;
        Drawing.Shape start = drawing.shapes().get(0);
        double half = Lettering.TITLE.width(title) / 2 + MARGIN;
        double overStart = left + start.corner().x() + start.inscription().width() / 2;
        out.text(
                "text",
                title,
                "class",
                "title",
                "x",
                Math.max(half, Math.min(width - half, overStart)),
                "y",
                MARGIN + 26,
                "font-size",
                Lettering.TITLE.size(),
                "font-weight",
                "bold",
                "fill",
                INK);
        out.open("g", "transform", moved(new Point(left, MARGIN + TITLE_ROOM)));
        drawing.frames().forEach(this::frame);
        drawing.routes().forEach(this::arrow);
        drawing.routes().forEach(this::label);
        drawing.frames().forEach(this::nameplate);
        drawing.shapes().forEach(this::box);
        out.close("g");
        out.close("svg");
    }

    private void frame(Drawing.Frame frame) {
        out.empty(
                "path",
                "class",
                "frame",
                "transform",
                moved(frame.corner()),
                "d",
                Outlines.rounded(frame.width(), frame.height(), 14, 0),
                "fill",
                FRAME,
                "stroke",
                "#dccbab");
    }

    /** Written after the arrows, and over them, since they come in at the top of a frame. */
    private void nameplate(Drawing.Frame frame) {
        for (String name : Lettering.HEADING.wrap(Inscription.spaced(frame.knot()), frame.width() - 32, 1)) {
            out.open("g", "class", "knot", "transform", moved(frame.corner()));
            out.empty(
                    "rect", "x", 10, "y", 7, "width", Lettering.HEADING.width(name) + 12, "height", 19, "fill", FRAME);
            out.text(
                    "text",
                    name,
                    "x",
                    14,
                    "y",
                    21,
                    "text-anchor",
                    "start",
                    "font-size",
                    Lettering.HEADING.size(),
                    "font-weight",
                    "bold",
                    "font-variant",
                    "small-caps",
                    "fill",
                    SOFT);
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
        out.open("g", "class", "arrow", "data-from", arrow.from(), "data-to", arrow.to());
        out.empty(
                "path",
                "class",
                "line",
                "d",
                Outlines.line(route.points()),
                "fill",
                "none",
                "stroke",
                SOFT,
                "stroke-width",
                1.4,
                "stroke-linecap",
                "round",
                "stroke-dasharray",
                dashes);
        out.empty("path", "class", "head", "d", Outlines.head(route.points()), "fill", SOFT);
        out.close("g");
    }

    private void label(Drawing.Route route) {
        Inscription inscription = route.label();
        if (!inscription.lines().isEmpty()) {
            out.open("g", "class", "label", "transform", moved(route.corner()));
            out.empty(
                    "rect",
                    "class",
                    "paper",
                    "width",
                    inscription.width(),
                    "height",
                    inscription.height(),
                    "rx",
                    6,
                    "fill",
                    PAPER);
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
        out.open(
                "g",
                "class",
                classes,
                "transform",
                moved(shape.corner()),
                "data-box",
                box.id(),
                "data-file",
                box.position().file(),
                "data-line",
                box.position().line());
        out.text("title", (box.scene().isEmpty() ? box.caption(language) : box.scene()) + " (" + box.position() + ")");
        out.empty(
                "path",
                "class",
                "edge",
                "d",
                outlineOf(box.role(), inscription),
                "fill",
                box.unreachable() ? PAPER : colours.fill(),
                "stroke",
                faulty ? BAD : colours.line(),
                "stroke-width",
                faulty ? 3 : 1.4,
                "stroke-dasharray",
                box.unreachable() ? "4 4" : "");
        if (box.role() == Role.WIN) {
            out.empty(
                    "path",
                    "class",
                    "rim",
                    "d",
                    Outlines.rounded(inscription.width(), inscription.height(), radiusOf(inscription), 3.5),
                    "fill",
                    "none",
                    "stroke",
                    colours.line());
        }
        write(inscription, box.role() == Role.START ? PAPER : colours.line(), box.role() == Role.SCENE);
        if (faulty) {
            out.open("g", "class", "warning", "transform", moved(new Point(inscription.width() - 4, 2)));
            out.empty(
                    "path",
                    "d",
                    "M0 -12L12 9H-12Z",
                    "fill",
                    BAD,
                    "stroke",
                    BAD,
                    "stroke-width",
                    3,
                    "stroke-linejoin",
                    "round");
            out.text("text", "!", "y", 7, "font-size", 15, "font-weight", "bold", "fill", PAPER);
            out.close("g");
        }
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
            out.text(
                    "text",
                    line.text(),
                    "class",
                    nameOf(line.purpose()),
                    "x",
                    inscription.width() / 2,
                    "y",
                    baseline,
                    "font-size",
                    lettering.size(),
                    "font-weight",
                    bold ? "bold" : "",
                    "font-style",
                    line.purpose() == Inscription.Purpose.CHOICE ? "italic" : "",
                    "font-variant",
                    smallCapitals && line.purpose() == Inscription.Purpose.NAME ? "small-caps" : "",
                    "fill",
                    colour);
            top += lettering.lineHeight();
        }
    }

    private static String outlineOf(Role role, Inscription inscription) {
        if (inscription.lines().isEmpty()) {
            return Outlines.diamond(inscription.width());
        }
        return switch (role) {
            case SCENE -> Outlines.rounded(inscription.width(), inscription.height(), 5, 0);
            case LOSE -> Outlines.cut(inscription.width(), inscription.height(), 14);
            case START, WIN, END ->
                Outlines.rounded(inscription.width(), inscription.height(), radiusOf(inscription), 0);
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
