package parlour.story.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "-0.0, 0",
        "1200, 1200",
        "-0.05, -0.05",
        "0.0001, 0.0001",
        "0.00001, 1E-05",
        "1251343.25, 1251343.2",
        "1e15, 1E+15",
        "-3.4028235e38, -3.4028235E+38",
        "1.4e-45, 1E-45"
    })
    void aNumberIsPrintedAsInkPrintsIt(float number, String printed) {
        assertThat(Decimals.of(number)).hasToString(printed);
    }

    @Test
    void anyFloatGetsTheFewestDigitsThatReadBack() {
        new Random(1).ints(5_000).forEach(bits -> {
            float number = Float.intBitsToFloat(bits);
            if (Float.isFinite(number)) {
                assertThat(Decimals.of(number).plain())
                        .isEqualTo(shortest(number).stripTrailingZeros().toPlainString());
            }
        });
    }

    private static BigDecimal shortest(float number) {
        for (int precision = 1; ; precision++) {
            BigDecimal rounded = new BigDecimal(number).round(new MathContext(precision, RoundingMode.HALF_EVEN));
            if (Float.parseFloat(rounded.toString()) == number) {
                return rounded;
            }
        }
    }
}
