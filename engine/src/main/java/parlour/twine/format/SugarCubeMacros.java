package parlour.twine.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.twine.format.SugarCubeMacro.Clause;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** What one SugarCube macro does. */
final class SugarCubeMacros {
    private static final Set<String> ONLY_LOOKS = HtmlMarkup.words("addclass removeclass toggleclass");
    private static final Pattern OVER_ITEMS = Pattern.compile("(?:[_$]\\w+\\s*,\\s*)?([_$]\\w+)\\s+range\\s+(.+)");
    private static final Pattern OVER_PLACES = Pattern.compile(
            "([_$]\\w+)\\s*(?:to|=)\\s*0\\s*;\\s*\\1\\s*(?:lt|<)\\s*([_$][\\w.]+)\\.length\\s*;\\s*(?:\\1\\+\\+|\\+\\+\\1)");

    private final SugarCube format;
    private final Statements statements;
    private final SugarCubeMacro macro;
    private final Clause tag;
    private final String source;

    SugarCubeMacros(SugarCube format, SugarCubeMacro macro) {
        this.format = format;
        this.statements = format.statements;
        this.macro = macro;
        this.tag = macro.first();
        this.source = tag.source();
    }

    List<Construct> run() {
        if (format.widgets.containsKey(tag.name())) {
            return widget(format.widgets.get(tag.name()));
        }
        if (ONLY_LOOKS.contains(tag.name())) {
            format.loseStyling();
            return Constructs.of();
        }
        return switch (tag.name()) {
            case "set", "run" -> expressions(tag).statements();
            case "unset" -> unset();
            case "print" -> after(expressions(tag).value(), value -> statements.print(value, source));
            case "if" ->
                conditional(clause -> clause.name().equals("else")
                        ? otherwise(clause)
                        : expressions(clause).value());
            case "switch" -> choose(expressions(tag).value());
            case "for" -> loop();
            case "nobr" -> format.read(tag.body().replace('\n', ' '));
            case "silently", "silent", "done" -> Constructs.silenced(body());
            case "capture", "do", "type" -> body();
            case "timed", "repeat" -> timed();
            case "stop", "redo" -> Constructs.of();
            case "include", "display" -> format.include(argument(0), source);
            case "goto" -> statements.jump(argument(0), source);
            case "link", "button", "click", "choice" -> link();
            case "linkappend", "linkprepend", "linkreplace" ->
                Constructs.of(new Link(label(0), body(), true, Terms.TRUE));
            case "actions" -> actions();
            case "back", "return" -> back();
            case "replace", "remove" -> revision(Revision.Kind.REPLACE);
            case "append" -> revision(Revision.Kind.APPEND);
            case "prepend" -> revision(Revision.Kind.PREPEND);
            case "widget" -> define();
            case "cacheaudio", "audio" -> audio();
            case "script" -> Constructs.of(new Loss(Message.of("twine.script"), macro.source()));
            case "textbox", "textarea", "numberbox", "checkbox", "radiobutton", "listbox", "cycle" ->
                new SugarCubeControls(format, macro).read();
            default -> unknown();
        };
    }

    /** Most macros that a story adds only dress their body. One that is given a variable may be deciding to hide it. */
    private List<Construct> unknown() {
        boolean dresses = !tag.arguments().contains("$") && !tag.body().contains("<<else");
        Message difference = Message.of("twine.unknownMacro", "<<" + tag.name() + ">>");
        List<Construct> kept = Constructs.of(new Loss(difference, dresses ? source : macro.source()));
        kept.addAll(dresses ? body() : List.of());
        return kept;
    }

    /** Links that are each offered until their passage has been visited. */
    private List<Construct> actions() {
        List<Construct> list = Constructs.of();
        for (Term target : expressions(tag).arguments()) {
            List<Construct> link = format.link(statements.print(target, source), target, Constructs.of(), source);
            Term unvisited = Terms.not(Terms.some(Term.call("visits", target)));
            list.addAll(List.of(
                    new LineEnd(), new Conditional(List.of(new Branch(unvisited, link, source))), new LineEnd()));
        }
        return list;
    }

    private SugarCubeExpressions expressions(Clause clause) {
        return new SugarCubeExpressions(format, clause.arguments(), clause.source());
    }

    private List<Construct> after(Term value, Function<Term, List<Construct>> using) {
        List<Construct> done = statements.takePending();
        done.addAll(using.apply(value));
        return done;
    }

    private Term argument(int number) {
        List<Term> given = expressions(tag).arguments();
        return number < given.size() ? given.get(number) : new Quoted("");
    }

    private List<Construct> label(int number) {
        return statements.print(argument(number), source);
    }

    private List<Construct> body() {
        return format.read(tag.body());
    }

    private List<Construct> unset() {
        List<Construct> done = Constructs.of();
        for (String name : tag.arguments().split("[\\s,]+", -1)) {
            done.addAll(statements.assign(new Named(name), Terms.NOTHING, source));
        }
        return done;
    }

    /** People write "else if", which SugarCube refuses, and plainly mean "elseif". */
    private Term otherwise(Clause clause) {
        return clause.arguments().startsWith("if ")
                ? new SugarCubeExpressions(format, clause.arguments().substring(3), clause.source()).value()
                : Terms.TRUE;
    }

    private List<Construct> conditional(Function<Clause, Term> test) {
        List<Construct> done = Constructs.of();
        List<Branch> branches = new ArrayList<>();
        for (Clause clause : macro.clauses()) {
            Term condition = test.apply(clause);
            done.addAll(statements.takePending());
            if (!condition.equals(Terms.FALSE)) {
                branches.add(new Branch(condition, format.read(clause.body()), clause.source()));
            }
        }
        if (!branches.isEmpty()) {
            done.add(new Conditional(branches));
        }
        return done;
    }

    private List<Construct> choose(Term value) {
        Term subject = value.isLiteral() || value instanceof Named ? value : new Named(format.newVariable("value"));
        List<Construct> done = subject.equals(value) ? Constructs.of() : statements.assign(subject, value, source);
        done.addAll(conditional(clause -> clause.name().equals("case")
                ? Terms.any(expressions(clause).arguments().stream()
                        .map(one -> Terms.apply("==", subject, one))
                        .toList())
                : new Truth(clause.name().equals("default"))));
        return done;
    }

    /** Of all loops, only the two usual ways of going through an array are known. */
    private List<Construct> loop() {
        Matcher items = OVER_ITEMS.matcher(tag.arguments());
        Matcher places = OVER_PLACES.matcher(tag.arguments());
        boolean byItem = items.matches();
        if (!byItem && !places.matches()) {
            return Constructs.of(new Loss(Message.of("twine.loop"), macro.source()));
        }
        Term array = new SugarCubeExpressions(format, (byItem ? items : places).group(2), source).value();
        String item = byItem ? items.group(1) : format.newVariable("item");
        Term stands = byItem ? new Named(item) : Terms.item(array, new Named(places.group(1)));
        return Constructs.of(new Loop(item, array, with(Map.of(stands, new Named(item)), this::body), macro.source()));
    }

    private List<Construct> with(Map<Term, Term> bindings, Supplier<List<Construct>> reading) {
        Map<Term, Term> outer = new HashMap<>(format.bindings);
        format.bindings.putAll(bindings);
        List<Construct> content = reading.get();
        format.bindings.clear();
        format.bindings.putAll(outer);
        return content;
    }

    private List<Construct> timed() {
        List<Construct> content = Constructs.of();
        macro.clauses().forEach(clause -> content.addAll(format.read(clause.body())));
        return Statements.timed(content);
    }

    /** A link's body shows nothing itself. */
    private List<Construct> link() {
        List<Construct> action = Constructs.silenced(body());
        Optional<List<String>> written = SugarCubeMarkup.brackets(new PassageCursor(tag.arguments()));
        if (written.isPresent()) {
            return SugarCubeMarkup.link(format, written.get(), action, source);
        }
        if (tag.name().equals("choice")) {
            return format.link(label(argument(1).printed().isEmpty() ? 0 : 1), argument(0), action, source);
        }
        return argument(1).equals(new Quoted(""))
                ? Constructs.of(new Link(label(0), action, false, Terms.TRUE))
                : format.link(label(0), argument(1), action, source);
    }

    private List<Construct> back() {
        Optional<List<String>> written = SugarCubeMarkup.brackets(new PassageCursor(tag.arguments()));
        if (written.isPresent()) {
            return SugarCubeMarkup.link(format, written.get(), Constructs.of(), source);
        }
        boolean undoes = tag.name().equals("back");
        Term usual =
                new Quoted(Message.of(undoes ? "twine.back" : "twine.return").toString());
        Term target = !argument(1).printed().isEmpty() ? argument(1) : undoes ? Terms.BACK : Terms.PREVIOUS;
        return format.link(
                tag.arguments().isEmpty() ? statements.print(usual, source) : label(0),
                target,
                Constructs.of(),
                source);
    }

    private List<Construct> revision(Revision.Kind kind) {
        return Constructs.of(new Revision(kind, argument(0).printed(), body()));
    }

    private List<Construct> define() {
        format.widgets.put(argument(0).printed(), tag.body());
        return Constructs.of();
    }

    /** A widget is read afresh at each use, with its arguments in place of {@code _args}. */
    private List<Construct> widget(String text) {
        Term given = new Call("array", expressions(tag).arguments());
        Map<Term, Term> bindings = Map.of(
                new Named("_args"), given, new Named("$args"), given, new Named("_contents"), new Quoted(tag.body()));
        boolean alike = given.arguments().isEmpty() && tag.body().isEmpty();
        return format.expand("<<" + tag.name() + ">>", alike, () -> with(bindings, () -> format.read(text)), source);
    }

    private List<Construct> audio() {
        if (tag.name().equals("cacheaudio")) {
            format.tracks.put(argument(0).printed(), argument(1).printed());
            return Constructs.of();
        }
        List<String> words =
                expressions(tag).arguments().stream().map(Term::printed).toList();
        String address = format.tracks.getOrDefault(argument(0).printed(), "");
        if (words.contains("stop") || words.contains("pause") || words.contains("fadeout")) {
            return Constructs.of(new Attachment("AUDIOLOOP", "none", ""));
        }
        return address.isEmpty() || !(words.contains("play") || words.contains("fadein"))
                ? unknown()
                : Constructs.of(new Attachment(words.contains("loop") ? "AUDIOLOOP" : "AUDIO", address, ""));
    }
}
