package parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
    private static final Map<String, String> FROM_POWERSHELL =
            Map.of("PARLOUR_ARGUMENTS", "age%3E%3D8&&%22%C5%81%C3%B3d%C5%BA%22%20%26%20C%2B%2B&");

    @Test
    void whatPowerShellEscapedArrivesAsTyped() {
        assertThat(Arguments.asTyped(new String[0], FROM_POWERSHELL)).containsExactly("age>=8", "", "\"Łódź\" & C++");
    }

    @Test
    void aCommandLineOutranksAVariableThatWasLeftBehind() {
        assertThat(Arguments.asTyped(new String[] {"serve"}, FROM_POWERSHELL)).containsExactly("serve");
    }
}
