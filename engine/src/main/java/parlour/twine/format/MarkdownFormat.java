package parlour.twine.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.read.TwinePassage;

/** Chapbook and Snowman, which are both Markdown with links. Their logic is JavaScript, and is only reported. */
final class MarkdownFormat extends StoryFormat {
    private static final String[][] STYLES = {{"**", "b"}, {"__", "b"}, {"*", "i"}, {"_", "i"}, {"~~", "small"}};
    private static final Pattern MODIFIER = Pattern.compile("\\[([^\\[\\]]+)]\\s*");
    private static final Pattern WEB_LINK = Pattern.compile("(!?)\\[([^\\[\\]]*)]\\(([^\\s()]+)\\)");
    private static final Pattern LINK_INSERT =
            Pattern.compile("\\s*link to:\\s*['\"](.*?)['\"](?:\\s*,\\s*label:\\s*['\"](.*)['\"])?\\s*");

    private final boolean chapbook;

    MarkdownFormat(Map<String, TwinePassage> passages, FirstReading firstReading, boolean chapbook) {
        super(passages, firstReading);
        this.chapbook = chapbook;
    }

    @Override
    boolean isSpecial(TwinePassage passage) {
        return false;
    }

    @Override
    List<Construct> opening() {
        return Constructs.of();
    }

    @Override
    List<Construct> surrounded(TwinePassage passage) {
        int end = chapbook ? ("\n" + passage.text() + "\n").indexOf("\n--\n") : -1;
        List<Construct> page = read(passage.text()
                .substring(end < 0 ? 0 : Math.min(end + 3, passage.text().length())));
        if (end >= 0) {
            page.add(0, new Loss(Message.of("twine.variables"), passage.text().substring(0, end)));
        }
        return page;
    }

    @Override
    List<Construct> parse(String markup) {
        PassageCursor in = new PassageCursor(markup);
        Nesting out = nesting();
        HtmlMarkup html = new HtmlMarkup(this, in, out);
        while (!in.atEnd()) {
            if (!(in.peek(-1) == '\n' && lineStart(in, out)) && !link(in, out) && !code(in, out) && !style(in, out)) {
                html.read();
            }
        }
        return out.finish();
    }

    private boolean lineStart(PassageCursor in, Nesting out) {
        int start = in.at;
        String line = in.shortLine();
        if (chapbook && MODIFIER.matcher(line).matches()) {
            modifier(in, out, line);
        } else if (line.matches("\\s*(-{3,}|\\*{3,})\\s*")) {
            in.at += line.length();
            out.add(new Styled("hr", Constructs.of()));
        } else if (in.sees("#")) {
            out.styleLine("h" + Math.min(in.skip("#"), 6));
        } else if (in.take("- ") || in.take("* ") || in.take(">")) {
            out.add(new LineEnd());
            out.words(in.peek(-1) == '>' ? "" : "• ");
        }
        return in.at > start;
    }

    /** Chapbook's modifiers last until the next. Text that is a note, code, or only sometimes shown is left out. */
    private void modifier(PassageCursor in, Nesting out, String line) {
        int start = in.at;
        in.at += line.length();
        out.add(new LineEnd());
        if (line.matches("(?i)\\[(.*;\\s*)?(if|unless|else|note|todo|fixme|n\\.b\\.|javascript|css)\\b.*")) {
            while (!in.atEnd()
                    && !(in.peek(-1) == '\n' && MODIFIER.matcher(in.shortLine()).matches())) {
                in.at++;
            }
            out.add(new Loss(Message.of("twine.modifier", line.strip()), in.since(start)));
        } else if (line.startsWith("[align")) {
            loseStyling();
        }
    }

    private boolean link(PassageCursor in, Nesting out) {
        int start = in.at;
        Optional<String> link = in.between("[[", "]]");
        if (link.isPresent()) {
            String[] parts = labelAndTarget(link.get());
            out.addAll(link(parts[0], parts[1], in.since(start)));
            return true;
        }
        boolean bracket = in.sees("[") || in.sees("![");
        Matcher web =
                WEB_LINK.matcher(bracket ? in.text.substring(start, Math.min(start + 500, in.text.length())) : "");
        if (!web.lookingAt()) {
            return false;
        }
        in.at += web.end();
        out.addAll(
                web.group(1).isEmpty()
                        ? link(web.group(2), web.group(3), web.group())
                        : List.of(new Attachment("IMAGE", web.group(3), web.group(2))));
        return true;
    }

    private List<Construct> link(String label, String target, String source) {
        Term name = new Quoted(passages.containsKey(target) ? target : target.strip());
        return link(read(label), name, Constructs.of(), source);
    }

    private boolean code(PassageCursor in, Nesting out) {
        int start = in.at;
        boolean insert = chapbook && in.peek(1) > ' ';
        Optional<String> code = insert ? in.between("{", "}") : chapbook ? Optional.empty() : in.between("<%", "%>");
        if (code.isEmpty()) {
            return !chapbook && in.between("/*", "*/").isPresent();
        }
        Matcher link = LINK_INSERT.matcher(code.get());
        if (link.matches()) {
            out.addAll(link(link.group(link.group(2) == null ? 1 : 2), link.group(1), in.since(start)));
            return true;
        }
        // A Snowman block that opens a brace governs the text up to the block that closes it.
        for (int open = balance(code.get()); !chapbook && open > 0 && in.find("<%") >= 0; ) {
            in.at = in.find("<%");
            open += in.between("<%", "%>").map(MarkdownFormat::balance).orElse(-open);
        }
        out.add(new Loss(Message.of("twine.script"), in.since(start)));
        return true;
    }

    private static int balance(String code) {
        return code.replace("}", "").length() - code.replace("{", "").length();
    }

    /** In Markdown only a blank line ends a paragraph. */
    private static boolean style(PassageCursor in, Nesting out) {
        if (in.take("\n")) {
            boolean blank = in.shortLine().isBlank() || out.isInside("\n") || in.sees("[[");
            out.endLine(blank);
            return true;
        }
        if (in.sees("\\") && "\\`*_{}[]#+-.!".indexOf(in.peek(1)) >= 0) {
            out.words(String.valueOf(in.peek(1)));
            in.at += 2;
            return true;
        }
        boolean inWord = in.sees("_") && PassageCursor.isNamePart(in.peek(-1)) && PassageCursor.isNamePart(in.peek(1));
        return !inWord && out.takeStyle(in, STYLES);
    }
}
