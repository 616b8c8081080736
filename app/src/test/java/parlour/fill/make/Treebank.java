package parlour.fill.make;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A CoNLL-U file as one text, a paragraph a sentence, with the category that its annotators gave each content word. */
record Treebank(String text, Map<Span, String> categories) {
    record Span(int start, int end) {}

    private static final Map<String, String> PENN_TAGS = Map.ofEntries(
            Map.entry("NN", "noun"),
            Map.entry("NNS", "plural-noun"),
            Map.entry("VB", "verb"),
            Map.entry("VBP", "verb"),
            Map.entry("VBD", "verb-past"),
            Map.entry("VBG", "verb-ing"),
            Map.entry("JJ", "adjective"),
            Map.entry("RB", "adverb"),
            Map.entry("CD", "number"),
            Map.entry("NNP", "name"),
            Map.entry("NNPS", "name"));
    private static final Set<String> NOT_CONTENT = Set.of("AUX", "PRON");

    static Treebank read(Path file) throws IOException {
        StringBuilder text = new StringBuilder();
        Map<Span, String> categories = new HashMap<>();
        int at = 0;
        for (String line : Files.readAllLines(file)) {
            if (line.startsWith("# text = ")) {
                at = text.length();
                text.append(line.substring("# text = ".length())).append("\n\n");
            } else if (line.matches("\\d+\t.*")) {
                String[] fields = line.split("\t", -1);
                int start = text.indexOf(fields[1], at);
                if (start >= 0 && text.substring(at, start).isBlank()) {
                    at = start + fields[1].length();
                    if (PENN_TAGS.containsKey(fields[4]) && !NOT_CONTENT.contains(fields[3])) {
                        categories.put(new Span(start, at), PENN_TAGS.get(fields[4]));
                    }
                }
            }
        }
        return new Treebank(text.toString(), categories);
    }

    boolean agreesWith(Word word) {
        return word.wordClass().id().equals(categories.get(new Span(word.start(), word.end())));
    }

    /** The share of these words that have the annotators' category. */
    double precision(List<Word> words) {
        return (double) words.stream().filter(this::agreesWith).count() / words.size();
    }

    /** The share of the content words that are among these, rightly labelled. Only adverbs in -ly count. */
    double coverage(List<Word> words) {
        long content = categories.entrySet().stream()
                .filter(entry -> isContent(
                        text.substring(entry.getKey().start(), entry.getKey().end()), entry.getValue()))
                .count();
        long offered = words.stream()
                .filter(word -> agreesWith(word)
                        && isContent(word.text(), word.wordClass().id()))
                .count();
        return (double) offered / content;
    }

    private static boolean isContent(String word, String category) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.matches("[a-z]{2,}|[\\d,.]*\\d")
                && !WordGroup.isGrammar(lower)
                && (!category.equals("adverb") || lower.endsWith("ly"));
    }
}
