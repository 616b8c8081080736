package parlour.story.program;

import java.math.BigInteger;

/**
 * A float in the fewest digits that read back as it. Java 17's own {@code toString} sometimes misses those, and the
 * browser's {@code BigDecimal} rounds wrongly.
 *
 * @param digits with no zero at the end, unless that is all
 * @param exponent the power of ten of the first digit
 */
public record Decimals(String sign, String digits, int exponent) {
    private static final int FRACTION_BITS = 23;
    private static final int LOWEST_POWER = -149;

    /** The digits of a finite number. */
    public static Decimals of(float number) {
        if (number == 0) {
            return new Decimals("", "0", 0);
        }
        int bits = Float.floatToIntBits(Math.abs(number));
        int shift = Math.max(0, (bits >> FRACTION_BITS) - 1);
        int power = LOWEST_POWER + shift;
        BigInteger whole = BigInteger.valueOf(bits - (shift << FRACTION_BITS));
        String exact = (power >= 0
                        ? whole.shiftLeft(power)
                        : whole.multiply(BigInteger.valueOf(5).pow(-power)))
                .toString();
        for (int kept = 1; ; kept++) {
            String rounded = Long.toString(roundedToEven(exact, kept));
            int scale = exact.length() - kept + Math.min(power, 0);
            if (Float.parseFloat(rounded + "E" + scale) == Math.abs(number)) {
                return new Decimals(number < 0 ? "-" : "", withoutLastZeros(rounded), scale + rounded.length() - 1);
            }
        }
    }

    /** Written out in full: "1200", "0.05". */
    public String plain() {
        if (exponent < 0) {
            return sign + "0." + "0".repeat(-exponent - 1) + digits;
        }
        return sign + pointed(digits + "0".repeat(Math.max(0, exponent + 1 - digits.length())), exponent + 1);
    }

    /** As ink prints it, with an exponent if it is very large or very small: "1.5E-07". */
    @Override
    public String toString() {
        if (exponent > -5 && exponent < 15) {
            return plain();
        }
        return sign
                + pointed(digits, 1)
                + (exponent < 0 ? "E-" : "E+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private static long roundedToEven(String exact, int kept) {
        long head = Long.parseLong(exact.substring(0, kept));
        int pastHalf = withoutLastZeros(exact.substring(kept)).compareTo("5");
        return pastHalf > 0 || (pastHalf == 0 && head % 2 == 1) ? head + 1 : head;
    }

    private static String withoutLastZeros(String digits) {
        int end = digits.length();
        while (end > 0 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return digits.substring(0, end);
    }

    private static String pointed(String digits, int before) {
        return digits.length() > before ? digits.substring(0, before) + "." + digits.substring(before) : digits;
    }
}
