package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One SugarCube macro as it was written.
 *
 * @param clauses the macro itself and then each of its children, such as {@code else}, with the text after each
 */
record SugarCubeMacro(List<Clause> clauses, String source) {
    private static final Set<String> CONTAINERS =
            HtmlMarkup.words("if switch for nobr silently silent link button click"
                    + " linkappend linkprepend linkreplace replace append prepend timed repeat type done do capture widget script"
                    + " listbox cycle createaudiogroup createplaylist");

    /** A tag and the text up to the next. */
    record Clause(String name, String arguments, String body) {
        String source() {
            return "<<" + (name + " " + arguments).strip() + ">>";
        }
    }

    Clause first() {
        return clauses.get(0);
    }

    /** Takes a macro, with its body if it has one. A closing tag on its own is a macro whose name starts with "/". */
    static Optional<SugarCubeMacro> at(PassageCursor in, StoryFormat format) {
        int start = in.at;
        Optional<Clause> tag = tag(in);
        if (tag.isEmpty()) {
            return Optional.empty();
        }
        int end = in.at;
        String name = tag.get().name();
        boolean contains = CONTAINERS.contains(name) || (!name.startsWith("/") && in.find("<</" + name + ">>") >= 0);
        List<Clause> clauses = contains ? body(in, tag.get()) : List.of(tag.get());
        format.spend(in.at - end);
        return Optional.of(new SugarCubeMacro(clauses, in.since(start)));
    }

    /** Cuts a body into clauses. One that is never closed runs to the end of the passage. */
    private static List<Clause> body(PassageCursor in, Clause opening) {
        List<Clause> clauses = new ArrayList<>();
        Clause clause = opening;
        int from = in.at;
        int same = 0;
        for (int at = in.find("<<"); at >= 0; at = in.find("<<")) {
            in.at = at;
            Optional<Clause> tag = tag(in);
            String name = tag.map(Clause::name).orElse("");
            in.at += tag.isEmpty() ? 1 : 0;
            boolean closes = name.equals("/" + opening.name()) && same-- == 0;
            if (closes || (same == 0 && isChild(name, opening.name()))) {
                clauses.add(new Clause(clause.name(), clause.arguments(), in.text.substring(from, at)));
                if (closes) {
                    return clauses;
                }
                clause = tag.orElseThrow();
                from = in.at;
            }
            same += name.equals(opening.name()) ? 1 : 0;
        }
        in.at = in.text.length();
        clauses.add(new Clause(clause.name(), clause.arguments(), in.since(from)));
        return clauses;
    }

    private static boolean isChild(String name, String parent) {
        return switch (parent) {
            case "if" -> name.equals("else") || name.equals("elseif");
            case "switch" -> name.equals("case") || name.equals("default");
            case "timed" -> name.equals("next");
            case "listbox", "cycle" -> name.startsWith("option");
            default -> false;
        };
    }

    private static Optional<Clause> tag(PassageCursor in) {
        int start = in.at;
        if (in.take("<<") && in.find(">>") >= 0) {
            String name = in.take("=") || in.take("-") ? "print" : (in.take("/") ? "/" : "") + in.name("-");
            int from = in.at;
            if (name.matches("/?[A-Za-z].*") && skipArguments(in)) {
                boolean oldClose = name.startsWith("end") && CONTAINERS.contains(name.substring(3));
                String arguments = in.text.substring(from, in.at - 2).strip();
                return Optional.of(new Clause(oldClose ? "/" + name.substring(3) : name, arguments, ""));
            }
        }
        in.at = start;
        return Optional.empty();
    }

    /** Goes past the closing brackets. Those in a string do not count, but a quote with no partner is no string. */
    private static boolean skipArguments(PassageCursor in) {
        while (!in.atEnd() && !in.take(">>")) {
            char next = in.peek(0);
            in.at++;
            int length = 0;
            while ((next == '"' || next == '\'') && in.peek(length) != next && in.peek(length) != '\n') {
                length += in.peek(length) == '\\' ? 2 : 1;
            }
            in.at += (next == '"' || next == '\'') && in.peek(length) == next && !PassageCursor.isNamePart(in.peek(-2))
                    ? length + 1
                    : 0;
        }
        return in.text.startsWith(">>", in.at - 2);
    }
}
