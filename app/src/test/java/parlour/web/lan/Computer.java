package parlour.web.lan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import parlour.testing.Needs;

/** A Linux network namespace that stands for a computer. Nothing sent in it reaches a real network. */
final class Computer implements AutoCloseable {
    private final List<Process> processes = new ArrayList<>();
    private final long pid;

    /** One with no cable in it. */
    Computer() throws IOException {
        this(List.of(Needs.program("unshare").toString(), "--map-root-user", "--net"));
    }

    private Computer(List<String> unshare) throws IOException {
        List<String> command = new ArrayList<>(unshare);
        command.addAll(List.of("sh", "-c", "PATH=$PATH:/usr/sbin; ip link set lo up && echo up && exec cat"));
        Process holder = new ProcessBuilder(command).start();
        processes.add(holder);
        Needs.that("up".equals(holder.inputReader(UTF_8).readLine()), "network namespaces, and ip from iproute2");
        pid = holder.pid();
    }

    /** Another, joined to this by a cable whose ends are both called wifi. */
    Computer neighbour() throws IOException {
        Computer other = new Computer(inside(List.of("unshare", "--net")));
        run("ip link add wifi type veth peer name wifi netns " + other.pid + " && ip link set wifi up");
        other.run("ip link set wifi up");
        return other;
    }

    /** Gives up its address for another. */
    void moveTo(String address) {
        run("ip -4 address flush dev wifi && ip address add " + address + "/24 dev wifi");
    }

    /** What a shell command prints. */
    String run(String command) {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", "PATH=$PATH:/usr/sbin; " + command);
        try {
            return new String(start(shell).getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a program, which is killed when this closes. */
    Process start(ProcessBuilder program) throws IOException {
        Process process = program.command(inside(program.command()))
                .redirectErrorStream(true)
                .start();
        processes.add(process);
        return process;
    }

    @Override
    public void close() {
        processes.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private List<String> inside(List<String> command) {
        List<String> whole =
                new ArrayList<>(List.of("nsenter", "--target", "" + pid, "--user", "--preserve-credentials", "--net"));
        whole.addAll(command);
        return whole;
    }
}
