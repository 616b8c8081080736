package parlour.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Fuzzer;

class RegisterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Maya\nJosé\nMary Jo",
                "\uFEFFMaya\r\n\r\n  José \r\nMary\u00A0Jo\r\n\t\r\n",
                "Maya, José, Mary Jo",
                "```\nMaya\n-----\nJosé\n\"Mary\nJo\"\n```",
                "Maya\tJosé\t\tMary Jo\n",
                "1. Maya\n2) José\n• Mary Jo",
                "\"Maya\"\n\"José\"\n\"Mary Jo\"",
                "Name\nMaya\nJosé\nMary Jo",
                "1\tMaya\tKhan\n2\tJosé\tRuiz\n3\tMary Jo\tLee",
                "Surname\tFirst name\tBorn\nKhan\tMaya\t2016\nRuiz\tJosé\t2016\n\t\t\nLee\tMary Jo\t2015",
                "Year 5 register\n\nNo.\tFirst name\n1\tMaya\n2\tJosé\n3\tMary Jo",
                "Surname,First name\nKhan,Maya\nRuiz,José\n\"Lee, Jr\",Mary Jo",
                "Maya\nJose\u0301\nMary \u200B Jo",
                "First name,Notes\nMaya,\"Says \"\"hi\"\"\nNo nuts\"\nJosé,\nFirst name,Notes\nMary Jo,\nTotal,3",
                "First name;Surname\nMaya;Khan\nJosé;Ruiz\nMary Jo;Lee"
            })
    void aListAsPeoplePasteItGivesItsNames(String pasted) {
        assertThat(Register.read(pasted).names()).containsExactly("Maya", "José", "Mary Jo");
    }

    @Test
    void whatIsSkippedIsReported() {
        assertThat(Register.read("Maya\nLeo").skipped()).isEmpty();
        assertThat(Register.read("First name\tSurname").names()).isEmpty();
        assertThat(Register.read("Surname,First name,Born").names()).isEmpty();
        assertThat(Register.read("Pupil\nMaya").skipped()).containsExactly(Register.Skipped.HEADING);
        assertThat(Register.read("Maya\tKhan\nLeo\tLee").skipped()).containsExactly(Register.Skipped.COLUMNS);
    }

    @Test
    void onlyNamesakesKeepTheInitialOfTheirSurname() {
        Register register = Register.read("First name\tSurname\nBen\tSmith\nAmy\tJones\nben\tálvarez\nBen");
        assertThat(register.names()).containsExactly("Ben S.", "Amy", "ben Á.", "Ben");
        assertThat(register.skipped()).contains(Register.Skipped.SURNAMES);
        assertThat(Register.read("Surname\nLee\nLee").names()).containsExactly("Lee", "Lee");
    }

    @Test
    void withNoHeadingToSayOtherwiseACommaIsPartOfAName() {
        assertThat(Register.read("Khan, Maya\nLee, Leo").names()).containsExactly("Khan, Maya", "Lee, Leo");
    }

    @Test
    void aNameThatIsTooLongIsQuoted() {
        assertThatThrownBy(() -> Register.read("Maya\nLeo" + "o".repeat(40))).hasMessageContaining("“Leooo");
    }

    @Test
    @Tag("fuzz")
    void anyListGivesNamesThatAClassWouldTakeOrIsRefused() {
        Fuzzer.of(List.of(
                        "1. Maya\n2) José\n• Mary Jo",
                        "Maya, José; \"Mary\nJo\"",
                        "Year 5\n\nNo.\tFirst name\tSurname\n1\tBen\tSmith\n2\tBen\tÁlvarez\n3\t\tLee",
                        "Surname,First name\nKhan,Maya\n\"Lee, Jr\",Mary Jo"))
                .withTokens(",", ";", "\"\",", "Name", "Surname", "\u200B", "\u00A0", "\u0301", "ß", "- ", "$1")
                .run(pasted -> assertThat(Register.read(pasted).names())
                        .allSatisfy(name -> assertThat(Register.name(name)).isEqualTo(name)));
    }

    @Test
    void aCodeIsReadBackHoweverItIsTypedButNotWithASignMissing() {
        Random random = new Random(1);
        for (int each = 0; each < 500; each++) {
            PupilCode code = PupilCode.random(random);
            String typed = code.printed().replace('S', '5').replace('B', '8').toLowerCase(Locale.ROOT);
            assertThat(PupilCode.parse(" " + typed.replace("-", " – "))).contains(code);
            assertThat(PupilCode.parse(typed.substring(1))).isEmpty();
        }
    }
}
