package parlour.cli.fill;

import picocli.CommandLine.Command;

/** Groups the {@code parlour fill} commands. */
@Command(
        name = "fill",
        description = "Play, make and print fill-in word games.",
        footer = {"", "Example:", "  parlour fill play homework"},
        subcommands = {
            ListCommand.class,
            PlayCommand.class,
            AutoCommand.class,
            MakeCommand.class,
            InspectCommand.class,
            PrintCommand.class
        })
public final class FillCommand {}
