package parlour.story.map;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Box.Role;
import parlour.story.chart.Chart;
import parlour.story.chart.Phrases;

/** Writes a chart as a Mermaid flowchart, which the program that shows it lays out. */
final class Mermaid {
    private static final String HARMLESS = " .,!?'-";
    private static final String STYLES = """
              classDef win fill:#e6f3e2,stroke:#285c3d,color:#2d2320
              classDef lose fill:#f9e7e1,stroke:#7c2a2a,color:#2d2320
              classDef faulty stroke:#a32318,stroke-width:3px
              classDef unreachable stroke-dasharray:4 4
            """;

    private final Chart chart;

    private Mermaid(Chart chart) {
        this.chart = chart;
    }

    static String of(String title, Chart chart) {
        return new Mermaid(chart).written(title);
    }

    private String written(String title) {
        List<String> lines = new ArrayList<>(List.of("flowchart TD", "  %% A map of " + escaped(title)));
        Set<Box> framed = new HashSet<>();
        chart.frames().forEach((knot, members) -> {
            lines.add("  subgraph k" + members.get(0).id() + "[\"" + escaped(knot) + "\"]");
            members.forEach(box -> lines.add("    " + box(box)));
            lines.add("  end");
            framed.addAll(members);
        });
        chart.boxes().stream().filter(box -> !framed.contains(box)).forEach(box -> lines.add("  " + box(box)));
        chart.arrows().forEach(arrow -> lines.add("  " + arrow(arrow)));
        for (Box box : chart.boxes()) {
            classesOf(box).forEach(name -> lines.add("  class n" + box.id() + " " + name));
        }
        return String.join("\n", lines) + "\n" + STYLES;
    }

    private String box(Box box) {
        List<String> lines =
                new ArrayList<>(List.of(Inscription.banner(box.role(), chart.language()), box.name(), box.opening()));
        box.flags(chart.language()).forEach(flag -> lines.add("⚠ " + flag));
        String text = quoted(lines);
        String shape = switch (box.role()) {
            case SCENE -> box.isFork() ? "{\" \"}" : "[" + text + "]";
            case START, END -> "([" + text + "])";
            case WIN -> "[[" + text + "]]";
            case LOSE -> "{{" + text + "}}";
        };
        return "n" + box.id() + shape;
    }

    private String arrow(Arrow arrow) {
        String line = arrow.kind() == Arrow.Kind.ONWARD ? " -->" : " -.->";
        String label = String.join("", arrow.label(chart.language())).isEmpty()
                ? ""
                : "|" + quoted(arrow.label(chart.language())) + "|";
        return "n" + arrow.from() + line + label + " n" + arrow.to();
    }

    private List<String> classesOf(Box box) {
        List<String> names = new ArrayList<>();
        if (box.role() == Role.WIN || box.role() == Role.LOSE) {
            names.add(box.role().name().toLowerCase(Locale.ROOT));
        }
        if (!box.flags(chart.language()).isEmpty()) {
            names.add(box.problems().isEmpty() ? "unreachable" : "faulty");
        }
        return names;
    }

    private static String quoted(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .map(Mermaid::escaped)
                .collect(Collectors.joining("<br>", "\"", "\""));
    }

    /** Mermaid reads HTML, Markdown, maths and its own directives even in quotes, so most signs go as their codes. */
    private static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        String line = Phrases.tidy(text);
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean inName = c == '_' && i > 0 && Character.isLetterOrDigit(line.charAt(i - 1));
            boolean plain = c > 127 || Character.isLetterOrDigit(c) || HARMLESS.indexOf(c) >= 0 || inName;
            safe.append(plain ? String.valueOf(c) : "#" + (int) c + ";");
        }
        return safe.toString();
    }
}
