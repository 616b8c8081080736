package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.util.List;
import parlour.cli.fill.FillCommand;
import parlour.cli.games.GamesCommand;
import parlour.cli.story.StoryCommand;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Builds the tree of commands and runs one. A command's constructor is handed the console if it asks for it. */
final class Commands implements CommandLine.IFactory {
    private static final List<String> GROUPS = List.of("games", "story", "fill");

    private final Console console;

    private Commands(Console console) {
        this.console = console;
    }

    /** Returns the exit status. Whatever the command throws is thrown on, but for a mistake in its usage. */
    static int execute(Console console, String... args) {
        CommandLine root = new Commands(console).tree(args.length > 0 ? args[0] : "");
        try {
            return new CommandLine.RunLast().execute(root.parseArgs(args));
        } catch (ParameterException e) {
            explain(e, console);
            return CommandLine.ExitCode.USAGE;
        } catch (CommandLine.ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public <K> K create(Class<K> type) throws Exception {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0] == Console.class) {
                constructor.setAccessible(true);
                return type.cast(constructor.newInstance(console));
            }
        }
        return CommandLine.defaultFactory().create(type);
    }

    /** Reading a command's annotations takes time, so a group that cannot be meant is left out. */
    private CommandLine tree(String firstArgument) {
        CommandLine root = new CommandLine(new RootCommand(console), this);
        for (String group : GROUPS.contains(firstArgument) ? List.of(firstArgument) : GROUPS) {
            root.addSubcommand(new CommandLine(group(group), this));
        }
        if (!GROUPS.contains(firstArgument)) {
            root.addSubcommand(new CommandLine(new ServeCommand(console), this));
            root.addSubcommand(new CommandLine(new CompletionCommand(console), this));
        }
        return root.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.hasColour() ? Ansi.ON : Ansi.OFF))
                .setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8), true));
    }

    private static Object group(String name) {
        return switch (name) {
            case "games" -> new GamesCommand();
            case "story" -> new StoryCommand();
            default -> new FillCommand();
        };
    }

    private static void explain(ParameterException mistake, Console console) {
        CommandLine command = mistake.getCommandLine();
        String message = String.valueOf(mistake.getMessage());
        if (message.equals("Missing required subcommand")) {
            console.notice(command.getUsageMessage(Ansi.OFF).replace("\r", "").stripTrailing());
            return;
        }
        console.notice(message);
        if (mistake instanceof UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()) {
            console.notice("Did you mean " + unknown.getSuggestions().get(0) + "?");
        }
        console.notice("See " + command.getCommandSpec().qualifiedName() + " --help.");
    }
}
