package parlour.pdf;

import java.util.Locale;
import java.util.Set;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** A size of paper. */
public enum Paper {
    A4,
    LETTER;

    private static final Set<String> LETTER_COUNTRIES =
            Set.of("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE");

    /** The size that printers in a locale's country are loaded with. */
    public static Paper usualIn(Locale locale) {
        return LETTER_COUNTRIES.contains(locale.getCountry()) ? LETTER : A4;
    }

    PDRectangle size() {
        return this == A4 ? PDRectangle.A4 : PDRectangle.LETTER;
    }
}
