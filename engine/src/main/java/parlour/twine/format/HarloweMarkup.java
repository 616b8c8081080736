package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.twine.format.PassageCursor.Unreadable;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;

/** Reads one piece of Harlowe: its prose, styles, links and hooks, and where each macro starts and ends. */
final class HarloweMarkup {
    private static final String[][] STYLES = {
        {"''", "b"}, {"//", "i"}, {"~~", "s"}, {"^^", "sup"}, {"**", "b"}, {"*", "i"}
    };
    private static final Pattern RULE = Pattern.compile("\\s*-{3,}\\s*");
    private static final Pattern LAYOUT = Pattern.compile("\\s*(==+>|<=+|=+><=+|<==+>|=+\\|+=*|\\|+=+\\|*)\\s*");
    private static final int LONGEST_LINK = 2_000;

    private final Harlowe format;
    private final PassageCursor in;
    private final Nesting out;
    private final HtmlMarkup html;
    private final HarloweHooks hooks;

    HarloweMarkup(Harlowe format, String markup) {
        this.format = format;
        this.in = new PassageCursor(markup);
        this.out = format.nesting();
        this.html = new HtmlMarkup(format, in, out);
        this.hooks = new HarloweHooks(format, out);
    }

    List<Construct> read() {
        while (!in.atEnd()) {
            boolean read = (in.peek(-1) == '\n' && lineStart())
                    || lineEnd()
                    || macroOrVariable()
                    || attach(List.of(), "")
                    || bracket()
                    || verbatim()
                    || out.takeStyle(in, STYLES);
            if (!read) {
                html.read();
            }
        }
        return out.finish();
    }

    private boolean lineStart() {
        String line = in.shortLine();
        if (RULE.matcher(line).matches() || LAYOUT.matcher(line).matches()) {
            in.at += line.length();
            if (line.contains("-")) {
                out.add(new Styled("hr", Constructs.of()));
            } else {
                format.loseStyling();
            }
            return true;
        }
        int start = in.at;
        in.skip(" \t");
        int marks = 0;
        for (char mark = in.peek(0); (mark == '#' || mark == '*') && in.peek(marks) == mark; ) {
            marks++;
        }
        if (in.sees("#")) {
            out.styleLine("h" + Math.min(marks, 6));
        } else if ((marks > 0 && in.peek(marks) == ' ') || in.take("0. ")) {
            out.words("• ");
        } else {
            in.at = start;
            return false;
        }
        in.at += marks;
        return true;
    }

    private boolean lineEnd() {
        if (in.take("\\\n") || in.take("\n\\")) {
            return true;
        }
        boolean ends = in.take("\n");
        if (ends) {
            out.endLine(!out.isInside("{"));
        }
        return ends;
    }

    /** Reads values joined by plus signs. Changers go to the hook that follows, and anything else is done or shown. */
    private boolean macroOrVariable() {
        int start = in.at;
        Optional<Term> first = value();
        if (first.isEmpty()) {
            return false;
        }
        List<Term> changers = new ArrayList<>(List.of(first.get()));
        int end = in.at;
        while (HarloweHooks.isChanger(first.get())) {
            in.token("+");
            in.skipSpaces();
            Optional<Term> next = in.since(end).contains("+") ? value() : Optional.empty();
            if (next.isEmpty()) {
                break;
            }
            changers.add(next.get());
            end = in.at;
        }
        String source = in.text.substring(start, end);
        boolean attaches = hooks.attaches(first.get(), seesHook());
        if (attaches) {
            out.addAll(format.statements.takePending());
        }
        if (!attaches || !attach(changers, source)) {
            in.at = end;
            out.addAll(new HarloweCommands(format, source).run(first.get()));
        }
        return true;
    }

    private Optional<Term> value() {
        int start = in.at;
        if (in.take("$") || (in.sees("_") && !PassageCursor.isNamePart(in.peek(-1)) && in.take("_"))) {
            boolean named = in.name("").matches(".*[^\\d_].*");
            // A word that only starts with an underscore is more likely emphasis than a variable never set.
            if (named
                    && (in.text.charAt(start) == '$'
                            || !format.firstReading.valuesOf(in.since(start)).isEmpty())) {
                return Optional.of(format.firstReading.resolve(new Named(in.since(start))));
            }
        } else if (in.take("(") && !in.name("$-").isEmpty() && in.take(":") && !in.sees("/")) {
            if (skipArguments()) {
                return Optional.of(new HarloweExpressions(format, in.since(start)).macro());
            }
            out.add(new Loss(Message.of("twine.unclosedMacro"), in.text.substring(start, endOfLine(start))));
            in.at = endOfLine(start);
            return Optional.of(new Quoted(""));
        }
        in.at = start;
        return Optional.empty();
    }

    private int endOfLine(int from) {
        int end = in.text.indexOf('\n', from);
        return end < 0 ? in.text.length() : end;
    }

    private boolean skipArguments() {
        int start = in.at;
        int depth = 1;
        while (depth > 0 && !in.atEnd()) {
            char next = in.peek(0);
            int before = in.at;
            if (next == '"' || (next == '\'' && !HarloweExpressions.seesPossessive(in))) {
                try {
                    in.quoted();
                    continue;
                } catch (Unreadable neverClosed) {
                    format.spend(in.at - before);
                    in.at = before;
                }
            }
            depth += next == '(' ? 1 : next == ')' ? -1 : 0;
            in.at++;
        }
        format.spend(in.at - start);
        return depth == 0;
    }

    private boolean seesHook() {
        return in.sees("[") && linkLength() == 0;
    }

    /** Reads a link or the start of a hook, if one is here, for some changers to work on. */
    private boolean attach(List<Term> changers, String source) {
        int start = in.at;
        int length = linkLength();
        if (length > 0) {
            in.at += length;
            hooks.add(changers, source, link(in.since(start)));
            return true;
        }
        String name = in.take("|") ? in.name("-") : "";
        boolean hidden = !name.isEmpty() && in.take(")");
        if ((in.at > start && !hidden && (name.isEmpty() || !in.take(">"))) || !in.take("[")) {
            in.at = start;
            return false;
        }
        if (in.skip("=") > 0) {
            out.open(
                    "[=",
                    content -> {},
                    content -> hooks.add(changers, source, named(name, hidden, changers, content)));
            return true;
        }
        out.open("[", content -> closeHook(changers, source, name, hidden, content), content -> {
            if (!changers.isEmpty()) {
                out.add(new Loss(Message.of("twine.unclosedHook"), source));
            }
            out.words("[");
            out.addAll(content);
        });
        return true;
    }

    private void closeHook(List<Term> changers, String source, String name, boolean hidden, List<Construct> content) {
        int start = in.at;
        boolean hiddenBehind = in.take("(");
        String behind = name.isEmpty() && (hiddenBehind || in.take("<")) ? in.name("-") : "";
        if (behind.isEmpty() || !in.take("|")) {
            in.at = start;
            hooks.add(changers, source, named(name, hidden, changers, content));
        } else {
            hooks.add(changers, source, named(behind, hiddenBehind, changers, content));
        }
    }

    private static List<Construct> named(String name, boolean hidden, List<Term> changers, List<Construct> content) {
        boolean hides = hidden || changers.stream().anyMatch(changer -> changer.is("hidden"));
        return name.isEmpty() && !hides
                ? content
                : Constructs.of(new Hook(HarloweExpressions.canonical(name), hides, content));
    }

    /** The length of the link that starts here, or 0. Of three brackets, the first opens a hook. */
    private int linkLength() {
        if (!in.sees("[[") || in.peek(2) == '[') {
            return 0;
        }
        int end = in.find("]");
        return end > in.at + 2 && end - in.at < LONGEST_LINK && in.text.startsWith("]]", end) ? end + 2 - in.at : 0;
    }

    private List<Construct> link(String source) {
        String[] parts = StoryFormat.labelAndTarget(source.substring(2, source.length() - 2));
        Term target = new Quoted(parts[1]);
        if (!format.passages.containsKey(parts[1]) && parts[1].matches("\\s*(\\$\\w+|\\([\\w-]+:.*\\))\\s*")) {
            target = new HarloweExpressions(format, parts[1]).macro();
        }
        List<Construct> label = format.read(parts[0]);
        return format.link(label, target, Constructs.of(), source);
    }

    private boolean bracket() {
        if (in.take("]")) {
            if (!out.close("[", true)) {
                out.words("]");
            }
        } else if (in.take("{")) {
            boolean endless = in.skip("=") > 0;
            out.openStyle("{", out::addAll, content -> {
                out.words(endless ? "" : "{");
                out.addAll(content);
            });
        } else if (in.take("}")) {
            if (!out.close("{", false)) {
                out.words("}");
            }
        } else {
            return false;
        }
        return true;
    }

    private boolean verbatim() {
        int marks = 0;
        while (marks < 5 && in.peek(marks) == '`') {
            marks++;
        }
        Optional<String> text = marks == 0 ? Optional.empty() : in.between("`".repeat(marks), "`".repeat(marks));
        text.ifPresent(out::words);
        return text.isPresent();
    }
}
