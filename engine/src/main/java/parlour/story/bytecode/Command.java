package parlour.story.bytecode;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The elements that need nothing but their name. */
public enum Command implements Code {
    BEGIN_EXPRESSION("ev"),
    END_EXPRESSION("/ev"),
    PRINT("out"),
    DUPLICATE("du"),
    POP("pop"),
    RETURN("~ret"),
    TUNNEL_RETURN("->->"),
    BEGIN_STRING("str"),
    END_STRING("/str"),
    NOTHING("nop"),
    CHOICE_COUNT("choiceCnt"),
    TURNS("turn"),
    TURNS_SINCE("turns"),
    READ_COUNT("readc"),
    RANDOM("rnd"),
    SEED_RANDOM("srnd"),
    VISIT_INDEX("visit"),
    SHUFFLE("seq"),
    THREAD("thread"),
    DONE("done"),
    END("end"),
    LIST_ITEM("listInt"),
    LIST_RANGE("range"),
    LIST_RANDOM("lrnd"),
    BEGIN_TAG("#"),
    END_TAG("/#"),
    GLUE("<>"),
    VOID("void");

    private static final Map<String, Command> BY_WORD =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Command::word, command -> command));

    private final String word;

    Command(String word) {
        this.word = word;
    }

    static Optional<Command> forWord(String word) {
        return Optional.ofNullable(BY_WORD.get(word));
    }

    String word() {
        return word;
    }
}
