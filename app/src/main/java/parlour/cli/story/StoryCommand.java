package parlour.cli.story;

import picocli.CommandLine.Command;

/** Groups the {@code parlour story} commands. */
@Command(
        name = "story",
        description = "Play, write, check, draw and export branching stories.",
        footer = {"", "Example:", "  parlour story play grannys-garden"},
        subcommands = {
            PlayCommand.class,
            ListCommand.class,
            NewCommand.class,
            ImportTwineCommand.class,
            CheckCommand.class,
            MapCommand.class,
            SimulateCommand.class,
            ExportCommand.class,
            CompileCommand.class
        })
public final class StoryCommand {}
