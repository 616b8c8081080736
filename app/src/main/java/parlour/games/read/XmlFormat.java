package parlour.games.read;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.ENTITY_REFERENCE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import parlour.games.ScrapedText;
import parlour.text.BadInputException;

/** Reads games from XML one element at a time: LaunchBox, EmulationStation, BoardGameGeek and their like. */
final class XmlFormat {
    private static final Pattern PROLOG =
            Pattern.compile("(?s)(?:\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+(?:\\[.*?]\\s*+)?>){0,50}+");
    private static final Pattern ENCODING = Pattern.compile("encoding=[\"']([A-Za-z][\\w-]*)");
    private static final Pattern READ_ANYWAY = Pattern.compile("(?i)utf.*|ucs.*|unicode|.*1252|.*8859-1|.*ascii");

    private final String file;
    private final XMLStreamReader xml;

    private XmlFormat(String file, XMLStreamReader xml) {
        this.file = file;
        this.xml = xml;
    }

    /** Reads the file, and returns the name of its kind. */
    static String read(Input original, Rows rows) throws IOException {
        Input input = Input.of(
                original.name(), new BareAmpersands(withoutProlog(original).bytes()));
        List<String> elements = outline(input.start());
        String root = elements.contains("gamelist") ? "gamelist" : elements.isEmpty() ? "" : elements.get(0);
        if (root.equals("html")) {
            throw new BadInputException(input.name() + " is a web page, not a list of games. Export the list as CSV.");
        }
        String kind =
                root.equals("launchbox") ? "LaunchBox XML" : root.equals("gamelist") ? "EmulationStation XML" : "XML";
        rows.expectSeparator(root.equals("gamelist") ? " / " : "");
        RecordReader text = new RecordReader(input);
        try {
            new XmlFormat(input.name(), open(text))
                    .readGames(kind.equals("XML") ? gameElement(elements) : "game", text, rows);
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException failure) {
                throw failure;
            }
            String place = input.name()
                    + (e.getLocation() == null ? "" : ":" + e.getLocation().getLineNumber());
            String reason = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw new BadInputException(place + ": this XML cannot be read. " + reason, e);
        }
        return kind;
    }

    /**
     * Swaps the prolog for an outer element. The parser then never sees a document type, so it can fetch and expand
     * nothing, and it accepts the second root that some versions of EmulationStation write.
     */
    private static Input withoutProlog(Input original) throws IOException {
        Matcher declared = ENCODING.matcher(original.latin1(100));
        Input input = original;
        if (declared.find()
                && !READ_ANYWAY.matcher(declared.group(1)).matches()
                && Charset.isSupported(declared.group(1))) {
            input = original.from(Charset.forName(declared.group(1)));
        }
        Matcher prolog = PROLOG.matcher(input.latin1(1 << 16));
        String dropped = prolog.lookingAt() ? prolog.group() : "";
        return input.framed(dropped.length(), "<file>" + dropped.replaceAll("[^\r\n]", ""), "</file>");
    }

    private static XMLStreamReader open(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Newer JDKs count every escaped ampersand towards these limits, which a long list of games soon passes.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        return factory.createXMLStreamReader(text);
    }

    /** The names of the elements at the start of the file that have something inside them, the root first. */
    private static List<String> outline(String start) {
        List<String> elements = new ArrayList<>();
        try {
            XMLStreamReader xml = open(new StringReader(start));
            xml.nextTag();
            String parent = "";
            while (xml.hasNext()) {
                int event = xml.next();
                if (event == START_ELEMENT) {
                    if (!parent.isEmpty()) {
                        elements.add(parent);
                    }
                    parent = name(xml).toLowerCase(Locale.ROOT);
                    if (xml.getAttributeCount() > 1) {
                        elements.add(parent);
                        parent = "";
                    }
                } else if (event == END_ELEMENT) {
                    parent = "";
                }
            }
            return elements;
        } catch (XMLStreamException e) {
            return elements;
        }
    }

    /** The element with a name that means a game or, failing that, the first to come again and again. */
    private static String gameElement(List<String> elements) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        elements.forEach(element -> counts.merge(element, 1, Integer::sum));
        return ColumnWords.list("elements").stream()
                .filter(counts::containsKey)
                .findFirst()
                .or(() -> counts.keySet().stream()
                        .skip(1)
                        .max(Comparator.comparing(element -> counts.getOrDefault(element, 0) > 1)))
                .orElse("game");
    }

    private void readGames(String gameElement, RecordReader text, Rows rows) throws XMLStreamException {
        for (int depth = 0; xml.hasNext(); ) {
            long line = xml.getLocation().getLineNumber();
            text.between(line);
            int event = xml.next();
            if (event == START_ELEMENT && name(xml).equalsIgnoreCase(gameElement)) {
                rows.add(line, new Datum.Fields(fields(content(0))));
            } else if (event == START_ELEMENT) {
                checkDepth(++depth);
            } else if (event == END_ELEMENT) {
                depth--;
            }
        }
    }

    private record Element(Map<String, String> attributes, Map<String, List<Datum>> children, String text) {}

    private Element content(int depth) throws XMLStreamException {
        checkDepth(depth);
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        Map<String, List<Datum>> children = new LinkedHashMap<>();
        StringBuilder text = new StringBuilder();
        for (int event = xml.next(); event != END_ELEMENT; event = xml.next()) {
            if (event == START_ELEMENT) {
                String name = name(xml);
                Element child = content(depth + 1);
                // BoardGameGeek writes <link type="boardgamemechanic" value="Dice Rolling"/>.
                String column = name.equals("link") ? child.attributes().getOrDefault("type", name) : name;
                List<Datum> values = children.computeIfAbsent(column, unused -> new ArrayList<>());
                // Its older lists give a game's names in every language, and mark the one to use.
                values.add("true".equals(child.attributes().get("primary")) ? 0 : values.size(), value(child));
            } else if (event == ENTITY_REFERENCE) {
                text.append(entity());
            } else if (xml.isCharacters()) {
                text.append(xml.getText());
            }
        }
        return new Element(attributes, children, text.toString().strip().replace('\n', ' '));
    }

    private static Datum value(Element element) {
        if (!element.text().isEmpty()
                || (element.children().isEmpty() && element.attributes().isEmpty())) {
            return new Datum.Text(element.text());
        }
        if (element.children().size() == 1) {
            return new Datum.Items(element.children().values().iterator().next());
        }
        Datum.Fields fields = new Datum.Fields(fields(element));
        String value = element.attributes().get("value");
        return element.children().isEmpty() && value != null ? new Datum.Text(value) : fields;
    }

    private static Map<String, Datum> fields(Element element) {
        Map<String, Datum> fields = new LinkedHashMap<>();
        element.attributes().forEach((name, value) -> fields.put(name, new Datum.Text(value)));
        element.children()
                .forEach((name, values) ->
                        fields.put(name, values.size() == 1 ? values.get(0) : new Datum.Items(values)));
        if (!element.text().isEmpty()) {
            fields.putIfAbsent("name", new Datum.Text(element.text()));
        }
        return fields;
    }

    private String entity() {
        String written = "&" + xml.getLocalName() + ";";
        String meant = ScrapedText.decode(written);
        if (meant.equals(written)) {
            throw new BadInputException(place() + written + " is an entity of the file's own, and those are never"
                    + " followed. Write out the text that it stands for.");
        }
        return meant;
    }

    private void checkDepth(int depth) {
        if (depth > Datum.MAX_DEPTH) {
            throw new BadInputException(place() + "this XML nests deeper than the limit of " + Datum.MAX_DEPTH + ".");
        }
    }

    private String place() {
        return file + ":" + xml.getLocation().getLineNumber() + ": ";
    }

    private static String name(XMLStreamReader xml) {
        return xml.getLocalName().substring(xml.getLocalName().indexOf(':') + 1);
    }
}
