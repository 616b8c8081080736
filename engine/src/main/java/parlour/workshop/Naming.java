package parlour.workshop;

import java.util.Collection;
import java.util.Locale;
import parlour.story.files.FileNames;
import parlour.text.Unicode;

/** Makes names for files. */
public final class Naming {
    private static final int LONGEST = 40;

    private Naming() {}

    /** Some words as the start of a file's name: "Granny's Garden" is {@code grannys-garden}. */
    public static String from(String words, String otherwise) {
        StringBuilder name = new StringBuilder();
        for (char c : Unicode.composed(words).toLowerCase(Locale.ROOT).toCharArray()) {
            if (name.length() == LONGEST) {
                break;
            } else if (Character.isLetterOrDigit(c) || isVowelSign(c)) {
                name.append(c);
            } else if (c != '\'' && c != '’' && !name.isEmpty() && name.charAt(name.length() - 1) != '-') {
                name.append('-');
            }
        }
        String plain = name.toString().replaceFirst("-$", "");
        // Windows keeps these names for devices, whatever their ending.
        return plain.isEmpty() ? otherwise : plain.matches("con|prn|aux|nul|(com|lpt)\\d") ? plain + "-1" : plain;
    }

    /** The name, numbered if some other has it in any letter case: {@code cave-2.ink}. */
    public static String free(String name, Collection<String> taken) {
        int dot = name.length()
                - (FileNames.extension(name).isEmpty()
                        ? 0
                        : FileNames.extension(name).length() + 1);
        String free = name;
        for (int number = 2; taken.stream().anyMatch(free::equalsIgnoreCase); number++) {
            free = name.substring(0, dot) + "-" + number + name.substring(dot);
        }
        return free;
    }

    /** The scripts of India and South-East Asia write vowels as marks, where an emoji's marks are only ornament. */
    private static boolean isVowelSign(char c) {
        int type = Character.getType(c);
        return c < '\u2000' && (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK);
    }
}
