package parlour.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code parlour completion}. */
@Command(
        name = "completion",
        description = "Print a script that makes Tab complete commands in bash and zsh.",
        footer = {"", "Example:", "  source <(parlour completion)"})
final class CompletionCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    CompletionCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        console.write(AutoComplete.bash("parlour", spec.root().commandLine()).replace("\r", ""));
    }
}
