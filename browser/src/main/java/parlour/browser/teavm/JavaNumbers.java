package parlour.browser.teavm;

import org.teavm.jso.JSBody;

/** Java's rules for numbers, where TeaVM would follow JavaScript's. {@link Mender} puts in the calls. */
public final class JavaNumbers {
    private JavaNumbers() {}

    /** The nearest number of 32 bits. TeaVM keeps 64, and would have ink print 0.1 + 0.2 in another way. */
    @JSBody(params = "number", script = "return Math.fround(number);")
    public static native float rounded(float number);

    /** TeaVM's own can be wrong in the last digit. */
    @StandsIn(Float.class)
    public static float parseFloat(String text) {
        return rounded((float) parseDouble(text));
    }

    @StandsIn(Double.class)
    public static double parseDouble(String text) {
        double number = read(text);
        if (Double.isNaN(number)) {
            throw new NumberFormatException(text);
        }
        return number;
    }

    @JSBody(params = "text", script = "return /^\\s*$|[box]/i.test(text) ? NaN : Number(text);")
    private static native double read(String text);

    /** TeaVM's own takes a half away from zero. */
    @StandsIn(Math.class)
    public static long round(double number) {
        return (long) Math.floor(number + 0.5);
    }

    /** A number that a cast to {@code int} will not wrap round. */
    public static double withinInt(double number) {
        return number > Integer.MAX_VALUE ? Integer.MAX_VALUE : number < Integer.MIN_VALUE ? Integer.MIN_VALUE : number;
    }
}
