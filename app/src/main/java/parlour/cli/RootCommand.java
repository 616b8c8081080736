package parlour.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code parlour} alone: a menu on a terminal, and the usage when piped. */
@Command(
        name = "parlour",
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        descriptionHeading = "%n",
        parameterListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        description = "Text games for classrooms, clubs and families, in the terminal and the browser.",
        footer = {"", "Examples:", "  parlour serve", "  parlour story play", "  parlour games find puzzle --not horror"
        })
final class RootCommand implements Callable<Integer> {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show Parlour's version.")
    private boolean version;

    RootCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (version) {
            String number = RootCommand.class.getPackage().getImplementationVersion();
            console.print("Parlour " + Objects.requireNonNullElse(number, "(unpackaged)"));
        } else if (console.isTerminal()) {
            return new WelcomeMenu(console)
                    .choose()
                    .map(args -> Commands.execute(console, args))
                    .orElse(0);
        } else {
            spec.commandLine().usage(spec.commandLine().getOut());
        }
        return 0;
    }
}
