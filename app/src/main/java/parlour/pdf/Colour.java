package parlour.pdf;

/** The colours on a sheet, all dark enough to survive a school photocopier. */
public enum Colour {
    BLACK(0x221c17),
    GREY(0x5c554d),
    RULE(0x8f887e),
    RED(0x8c2f1f),
    BLUE(0x1b3fa0);

    private final int rgb;

    Colour(int rgb) {
        this.rgb = rgb;
    }

    float red() {
        return (rgb >> 16) / 255f;
    }

    float green() {
        return (rgb >> 8 & 0xff) / 255f;
    }

    float blue() {
        return (rgb & 0xff) / 255f;
    }
}
