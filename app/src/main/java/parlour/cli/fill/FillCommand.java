package parlour.cli.fill;

import picocli.CommandLine.Command;

/** Groups the {@code parlour fill} commands. */
@Command(
        name = "fill",
        description = "Play, make, print and export fill-in word games.",
        footer = {"", "Example:", "  parlour fill play homework"},
        subcommands = {
            ListCommand.class,
            PlayCommand.class,
            AutoCommand.class,
            MakeCommand.class,
            InspectCommand.class,
            PrintCommand.class,
            ExportCommand.class
        })
public final class FillCommand {}
