package parlour.web;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import gg.jte.output.Utf8ByteOutput;
import java.util.Map;

/** Renders the templates in {@code src/main/jte}, which escape whatever they are given. */
public final class Fragments {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

    private Fragments() {}

    /** The HTML of a template, named without its {@code .jte}. */
    public static String render(String template, Map<String, ?> parameters) {
        StringOutput html = new StringOutput();
        ENGINE.render(template + ".jte", Map.<String, Object>copyOf(parameters), html);
        return html.toString();
    }

    /** The same in UTF-8. It is encoded piece by piece, since one curly quote would slow the encoding of a whole page. */
    static byte[] encode(String template, Map<String, ?> parameters) {
        Utf8ByteOutput html = new Utf8ByteOutput();
        ENGINE.render(template + ".jte", Map.<String, Object>copyOf(parameters), html);
        return html.toByteArray();
    }
}
