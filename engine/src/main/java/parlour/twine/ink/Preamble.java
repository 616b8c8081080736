package parlour.twine.ink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.story.outline.InkNames;
import parlour.text.Resources;
import parlour.twine.model.Term;

/**
 * The names, variables, list items and functions that the knots have asked for. Nothing is declared that was not asked
 * for, so a story of text and links has none.
 */
final class Preamble {
    private static final Map<String, String> FUNCTIONS = functions();

    private final VariableSurvey survey;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> alike = new HashMap<>();
    private final Map<String, String> given = new HashMap<>();
    private final Map<String, String> variables = new LinkedHashMap<>();
    private final Map<String, String> marked = new LinkedHashMap<>();
    private final Map<String, String> firstValues = new HashMap<>();
    private final Map<Term, String> items = new LinkedHashMap<>();
    private final Set<String> functions = new LinkedHashSet<>();

    Preamble(VariableSurvey survey) {
        this.survey = survey;
    }

    /** The one ink name of a thing of some sort, made from its words. */
    String name(String sort, String words) {
        return given.computeIfAbsent(sort + ":" + words, key -> fresh(words));
    }

    String knot(String passage) {
        return name("passage", passage);
    }

    String variable(String name) {
        return variables.computeIfAbsent(name, key -> fresh(key.replaceAll("([a-z])([A-Z])", "$1 $2")));
    }

    /** The variable that says whether another has been given a value. */
    String mark(String name) {
        return marked.computeIfAbsent(name, key -> fresh(variable(key) + " is set"));
    }

    boolean isMarked(String name) {
        return marked.containsKey(name);
    }

    /** What a variable holds while it has no value. */
    String blank(String name) {
        Set<Kind> kinds = survey.kindsOf(name);
        if (kinds.contains(Kind.LIST)) {
            return "()";
        }
        return kinds.contains(Kind.NUMBER) ? "0" : kinds.equals(Set.of(Kind.TEXT)) ? "\"\"" : "false";
    }

    /** Has a variable start with a value. */
    void start(String name, String value) {
        variable(name);
        firstValues.put(name, value);
    }

    /** The list item that stands for a literal in an array. */
    String item(Term literal) {
        // One that ink cannot write must be refused now, while its statement can still become a note.
        InkExpressions.literal(literal);
        return items.computeIfAbsent(literal, key -> fresh(key.printed()));
    }

    /** A call of one of the functions that ink lacks. */
    String call(String function, String... arguments) {
        functions.add(function);
        if (function.equals("listed")) {
            functions.add("words_for");
        }
        return name("function", function) + "(" + String.join(", ", arguments) + ")";
    }

    /** The lines that declare everything. */
    List<String> declarations() {
        List<String> lines = new ArrayList<>();
        if (!items.isEmpty()) {
            lines.add("LIST " + name("list", "things") + " = " + String.join(", ", items.values()));
        }
        variables.forEach((name, ink) -> {
            lines.add("VAR " + ink + " = " + firstValues.getOrDefault(name, blank(name)));
            if (isMarked(name)) {
                lines.add("VAR " + mark(name) + " = " + firstValues.containsKey(name));
            }
        });
        return lines;
    }

    /** The lines of the functions, each after an empty line. */
    List<String> definitions() {
        List<String> lines = new ArrayList<>();
        for (String function : functions) {
            if (items.isEmpty() && FUNCTIONS.getOrDefault(function, "").contains("%item")) {
                item(new Term.Quoted("nothing"));
            }
            int count = function.startsWith("either_") ? Integer.parseInt(function.substring("either_".length())) : 0;
            String text = count > 0 ? either(count) : FUNCTIONS.getOrDefault(function, "");
            // A function's own names must not meet the story's, which ink would refuse.
            String[] pieces = text.split("@", -1);
            for (int i = 1; i < pieces.length; i += 2) {
                pieces[i] = name("function", pieces[i]);
            }
            lines.add("");
            String.join("", pieces).strip().lines().forEach(line -> addLine(line, lines));
        }
        return lines;
    }

    private String fresh(String words) {
        String plain = InkNames.from(words, name -> false);
        String name = plain;
        // Counting on from the last keeps this quick where a script gives every passage the same plain name.
        while (!taken.add(name)) {
            name = plain + "_" + (alike.merge(plain, 1, Integer::sum) + 1);
        }
        return name;
    }

    private void addLine(String line, List<String> lines) {
        if (!line.contains("%item")) {
            lines.add(line);
            return;
        }
        items.forEach((literal, item) ->
                lines.add(line.replace("%item", item).replace("%text", InkExpressions.literal(literal))));
    }

    private static String either(int count) {
        String parameters =
                IntStream.rangeClosed(1, count).mapToObj(i -> "@way_" + i + "@").collect(Collectors.joining(", "));
        String arms = IntStream.range(1, count)
                .mapToObj(i -> "- " + i + ": ~ return @way_" + i + "@\n")
                .collect(Collectors.joining());
        return "=== function @either_" + count + "@(" + parameters + ") ===\n{ RANDOM(1, " + count + "):\n" + arms
                + "}\n~ return @way_" + count + "@";
    }

    private static Map<String, String> functions() {
        Map<String, String> functions = new HashMap<>();
        for (String text : Resources.text("twine/functions.txt").split("\n\n", -1)) {
            if (text.startsWith("===")) {
                functions.put(text.split("@", -1)[1], text);
            }
        }
        return functions;
    }
}
