package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.cli.fill.FillCommand;
import parlour.cli.games.GamesCommand;
import parlour.cli.story.StoryCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Builds the tree of commands and runs one. A command's constructor is handed the console if it asks for it. */
final class Commands implements CommandLine.IFactory {
    private static final List<Class<?>> TOP = List.of(
            GamesCommand.class,
            StoryCommand.class,
            FillCommand.class,
            ServeCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            PocketCommand.class,
            CompletionCommand.class);

    private final Console console;

    private Commands(Console console) {
        this.console = console;
    }

    /** Returns the exit status. Whatever the command throws is thrown on, but for a mistake in its usage. */
    static int execute(Console console, String... args) {
        CommandLine root = new Commands(console).tree(args);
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

    private CommandLine tree(String... args) {
        CommandLine root = new CommandLine(new RootCommand(console), this);
        if (!addOnlyTheCommandNamed(root, args)) {
            TOP.forEach(command -> root.addSubcommand(new CommandLine(command, this)));
        }
        return root.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.hasColour() ? Ansi.ON : Ansi.OFF))
                .setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8), true));
    }

    /** Reading every command's options would take longer than most commands do. */
    private boolean addOnlyTheCommandNamed(CommandLine root, String... args) {
        Class<?> group = args.length < 2 ? null : named(args[0], TOP);
        Class<?> command = group == null
                ? null
                : named(args[1], List.of(group.getAnnotation(Command.class).subcommands()));
        if (command != null) {
            root.addSubcommand(
                    args[0], new CommandLine(CommandSpec.create()).addSubcommand(new CommandLine(command, this)));
        }
        return command != null;
    }

    private static @Nullable Class<?> named(String name, List<Class<?>> commands) {
        for (Class<?> command : commands) {
            if (command.getAnnotation(Command.class).name().equals(name)) {
                return command;
            }
        }
        return null;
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
