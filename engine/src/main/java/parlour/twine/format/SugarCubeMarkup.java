package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;

/** Reads one piece of SugarCube: its prose, styles, links and bare variables, and hands each macro on. */
final class SugarCubeMarkup {
    private static final String[][] STYLES = {
        {"''", "b"}, {"//", "i"}, {"__", "u"}, {"==", "s"}, {"^^", "sup"}, {"~~", "sub"}
    };
    private static final String[][] COMMENTS = {{"/*", "*/"}, {"/%", "%/"}};
    private static final String[][] VERBATIM = {{"\"\"\"", "\"\"\""}, {"{{{", "}}}"}, {"<nowiki>", "</nowiki>"}};

    private final SugarCube format;
    private final PassageCursor in;
    private final Nesting out;
    private final HtmlMarkup html;

    SugarCubeMarkup(SugarCube format, String markup) {
        this.format = format;
        this.in = new PassageCursor(markup);
        this.out = format.nesting();
        this.html = new HtmlMarkup(format, in, out);
    }

    List<Construct> read() {
        while (!in.atEnd()) {
            boolean read = (in.peek(-1) == '\n' && lineStart())
                    || lineEnd()
                    || macro()
                    || link()
                    || variable()
                    || enclosed()
                    || style();
            if (!read) {
                html.read();
            }
        }
        // SugarCube runs on to the end after a "goto".
        List<Construct> content = out.finish();
        List<Construct> jumps =
                content.stream().filter(step -> step instanceof Jump).toList();
        content.removeIf(step -> step instanceof Jump);
        content.addAll(jumps);
        return content;
    }

    private boolean lineStart() {
        int start = in.at;
        if (in.sees("----") && in.shortLine().matches("-+\\s*")) {
            in.skip("-");
            out.add(new Styled("hr", Constructs.of()));
        } else if (in.sees("!")) {
            out.styleLine("h" + Math.min(in.skip("!"), 6));
        } else if (in.skip(">") > 0) {
            out.styleLine("blockquote");
        } else if (in.skip("*#") > 0) {
            out.words("• ");
        }
        return in.at > start;
    }

    private boolean lineEnd() {
        int start = in.at;
        if (in.take("\\")) {
            in.skip(" \t");
            if (in.take("\n") || in.atEnd()) {
                return true;
            }
        } else if (in.take("\n")) {
            in.skip(" \t");
            if (!in.take("\\")) {
                in.at = start + 1;
                out.endLine(true);
            }
            return true;
        }
        in.at = start;
        return false;
    }

    private boolean macro() {
        Optional<SugarCubeMacro> macro = SugarCubeMacro.at(in, format);
        macro.ifPresent(found -> out.addAll(new SugarCubeMacros(format, found).run()));
        return macro.isPresent();
    }

    private boolean link() {
        int start = in.at;
        Optional<List<String>> parts = brackets(in);
        parts.ifPresent(found -> out.addAll(link(format, found, Constructs.of(), in.since(start))));
        return parts.isPresent();
    }

    /** Takes a link or a picture. Its parts are the picture, the link and the setter, any of which may be empty. */
    static Optional<List<String>> brackets(PassageCursor in) {
        int start = in.at;
        boolean picture = in.take("[img") || in.take("[<img") || in.take("[>img");
        List<String> parts = new ArrayList<>(picture ? List.of() : List.of(""));
        boolean opened = picture || in.take("[");
        while (opened && parts.size() < 3 && in.take("[")) {
            int from = in.at;
            int depth = 1;
            for (; depth > 0 && in.peek(0) != '\n' && (picture || in.at - from < 2_000); in.at++) {
                depth += in.peek(0) == '[' ? 1 : in.peek(0) == ']' ? -1 : 0;
            }
            opened = depth == 0;
            parts.add(opened ? in.text.substring(from, in.at - 1).strip() : "");
        }
        if (opened && !String.join("", parts).isEmpty() && in.take("]")) {
            parts.addAll(List.of("", ""));
            return Optional.of(parts);
        }
        in.at = start;
        return Optional.empty();
    }

    /** The link or picture that {@link #brackets} found, doing something first if it is clicked. */
    static List<Construct> link(SugarCube format, List<String> parts, List<Construct> first, String source) {
        String[] link = StoryFormat.labelAndTarget(parts.get(1));
        List<Construct> label = Constructs.of();
        if (!parts.get(0).isEmpty()) {
            String[] picture = StoryFormat.labelAndTarget(parts.get(0));
            label.add(new Attachment("IMAGE", picture[1].strip(), picture[0].equals(picture[1]) ? "" : picture[0]));
            if (parts.get(1).isEmpty()) {
                return label;
            }
        } else {
            label.addAll(format.statements.print(textOrValue(format, link[0].strip()), source));
        }
        first.addAll(0, new SugarCubeExpressions(format, parts.get(2), source).statements());
        return format.link(label, textOrValue(format, link[1].strip()), first, source);
    }

    /** Each half of a link is an expression if it can be read as one, and otherwise is itself. */
    static Term textOrValue(SugarCube format, String half) {
        if (format.passages.containsKey(half) || !half.matches("(?s)[$_\"'].*|(previous|either|passage)\\(.*")) {
            return new Quoted(half);
        }
        Term value = new SugarCubeExpressions(format, half, half).value();
        return value.is("unreadable") ? new Quoted(half) : value;
    }

    /** A variable that nothing sets is shown as it was written, as in SugarCube, so "$US" is safe. */
    private boolean variable() {
        int start = in.at;
        if (in.take("$$")) {
            out.words("$");
            return true;
        }
        if (!in.take("$") && !in.take("_")) {
            return false;
        }
        in.name("");
        Term whole = new Named(in.since(start));
        if (!format.firstReading.valuesOf(in.since(start)).isEmpty() || format.bindings.containsKey(whole)) {
            while ((in.peek(0) == '.'
                            && PassageCursor.isNamePart(in.peek(1))
                            && in.take(".")
                            && !in.name("").isEmpty())
                    || (in.peek(1) != '[' && in.between("[", "]").isPresent())) {
                format.spend(in.at - start);
            }
            out.addAll(format.statements.print(
                    new SugarCubeExpressions(format, in.since(start), "").value(), in.since(start)));
            return true;
        }
        in.at = start;
        return false;
    }

    private boolean enclosed() {
        for (String[] marks : COMMENTS) {
            if (in.between(marks[0], marks[1]).isPresent()) {
                return true;
            }
        }
        for (String[] marks : VERBATIM) {
            Optional<String> text = in.between(marks[0], marks[1]);
            if (text.isPresent()) {
                out.words(text.get());
                return true;
            }
        }
        return false;
    }

    private boolean style() {
        if (in.take("@@")) {
            if (!out.close("@@", false)) {
                String id = customStyle();
                Consumer<List<Construct>> closed = content -> out.add(new Hook(id, false, content));
                out.openStyle("@@", closed, closed);
            }
            return true;
        }
        return out.takeStyle(in, STYLES);
    }

    /** Takes the list of styles after {@code @@}, and gives the id among them, if any. */
    private String customStyle() {
        format.loseStyling();
        String id = "";
        while (true) {
            int start = in.at;
            in.skip(" ");
            String name = in.name("#.-");
            if (in.take(":")) {
                in.name(" #.-%(),'\"");
            } else if (!name.startsWith("#") && !name.startsWith(".")) {
                name = "";
            }
            if (name.isEmpty() || !in.take(";")) {
                in.at = start;
                return id;
            }
            id = name.startsWith("#") ? name.split("\\.", -1)[0] : id;
        }
    }
}
