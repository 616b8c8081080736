package parlour.pdf;

import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** A picture inside a document, and the size in points at which a screen would show it. */
public record Plate(PDImageXObject image, float width, float height) {}
